// Pictures of heaps, as boxes and arrows.
#pragma once

#include "ir/program.hpp"

#include <string>
#include <vector>

namespace jhorn::heapmodel {

struct Drawing {
    enum class Form : std::uint8_t { Variable, Object, Tree, Context };
    enum class Stroke : std::uint8_t { Plain, Backward, Faulty };

    struct Box {
        Form form;
        std::string text; ///< May have several lines.
        bool isFaulty = false;
    };

    /// Between two boxes, by their indices.
    struct Arrow {
        std::size_t from;
        std::size_t to;
        std::string text;
        Stroke stroke = Stroke::Plain;
    };

    std::string title;
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
};

/// The symbolic heaps that the shape model finds at the heads of the user's loops. Of a loop with very many, the first.
std::vector<Drawing> drawLoopHeads(ir::Program lowered);

} // namespace jhorn::heapmodel
