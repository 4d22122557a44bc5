#pragma once

#include "frontend/semantics/attribution/tree_builder.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace jhorn::frontend::semantics {

/// How code reaches the variables and the `this` of the code around it.
///
/// A local, anonymous or closure class has a field for each variable that it uses, `this` of an enclosing class
/// counting as a variable. An inner member class has one field for its enclosing instance. Which variables a class
/// uses is known only when all code around it has been seen, since creating one class may make another capture more.
/// So the places that create instances are noted, and filled in at the end until nothing changes.
class Captures {
public:
    using Store = std::function<void(const Field&, Tree)>;

    Captures(ClassTable& classes, Members& members, TreeBuilder& trees)
        : classes_(classes), members_(members), trees_(trees) {}

    Value read(const Local& local, const ClassSymbol& frame, Position position);
    /// A lambda captures each variable that its text mentions, even in a class that it never instantiates. It is then
    /// a new object each time.
    void noteMention(const Local& local, const ClassSymbol& frame, Position position);
    /// `this` of the given class, which is the frame or lies around it.
    Value instance(const ClassSymbol& symbol, const ClassSymbol& frame, Position position);
    const Field& outerField(const ClassSymbol& inner);

    /// Code in `frame` makes an instance of `created`: `store` will be called for each of its captured variables.
    void noteCreation(const ClassSymbol& created, const ClassSymbol& frame, Position position, Store store);
    void completeCreations();
    /// Those of a body that was given up.
    void forgetCreations() { creations_.clear(); }

private:
    struct Capture {
        const Local* local;
        const Field* field;
        Position firstUse;
    };
    struct OfClass {
        const Local* self = nullptr;
        const Field* outer = nullptr;
        std::vector<Capture> captures;
    };
    struct Creation {
        const ClassSymbol* created;
        const ClassSymbol* frame;
        Position position;
        Store store;
        std::size_t stored = 0;
    };

    const Local& self(const ClassSymbol& symbol);
    const Field& captureField(const ClassSymbol& symbol, const Local& local, Position position);
    bool storeNewCaptures(Creation& creation);

    ClassTable& classes_;
    Members& members_;
    TreeBuilder& trees_;
    std::unordered_map<const ClassSymbol*, OfClass> known_;
    std::vector<Creation> creations_;
};

} // namespace jhorn::frontend::semantics
