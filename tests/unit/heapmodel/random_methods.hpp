#pragma once

#include <random>
#include <string>

namespace jhorn::heapmodel::contracts {

/// A class of static methods that read, write, walk and allocate nodes, and call themselves and each other.
std::string randomMethods(std::mt19937& random, int count);

} // namespace jhorn::heapmodel::contracts
