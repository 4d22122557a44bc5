// The order in which methods are analysed: callees first, and the methods of a cycle together.
#pragma once

#include "heapmodel/contracts/execution/library.hpp"

namespace jhorn::heapmodel::contracts {

class Schedule {
public:
    /// Covers the roots and what they call.
    Schedule(const ir::CodeBase& code, const Library& library, const std::vector<ir::FunctionId>& roots);

    /// Whether the callee's contract is there in time. It is not if the callee is too far from the roots, or a very
    /// large cycle had to be cut.
    [[nodiscard]] bool uses(ir::FunctionId caller, ir::FunctionId callee) const;
    /// Whether it is private and is called, and each of its callers uses it.
    [[nodiscard]] bool hasAllCallersOf(ir::FunctionId callee) const { return hasAllCallers_[callee]; }
    [[nodiscard]] std::size_t functionCount() const;

    /// Gives each group to `work`, on any thread, once the groups that it uses are done.
    void run(unsigned threads, const std::function<void(const std::vector<ir::FunctionId>&)>& work) const;

private:
    void findCallees(const ir::CodeBase& code, const Library& library, const std::vector<ir::FunctionId>& roots);
    void findCallers(const ir::CodeBase& code);

    std::vector<bool> hasAllCallers_;
    std::vector<std::vector<ir::FunctionId>> callees_; ///< Sorted.
    std::vector<std::vector<ir::FunctionId>> groups_;
};

} // namespace jhorn::heapmodel::contracts
