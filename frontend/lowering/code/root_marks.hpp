#pragma once

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/roots.hpp"

#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

/// Lists and marks the roots of one method. Does nothing unless the options ask for that and the method is the user's.
class RootMarks {
public:
    RootMarks(Context& context, JavaBuilder& code, const Method& method);

    /// The arguments are without the receiver.
    void enter(ir::Operand receiver, const std::vector<const semantics::Local*>& parameters,
               const std::vector<ir::Operand>& arguments);
    void declare(const semantics::Local& local, Slot slot);
    void leave(ir::Operand result);

    [[nodiscard]] std::size_t depth() const { return locals_.size(); }
    /// Forgets the locals that were declared since `depth` gave this.
    void closeScope(std::size_t depth) { locals_.resize(depth); }

private:
    struct Declared {
        const semantics::Local* local;
        Slot slot;
        ir::BlockId block;
    };

    /// The root that this symbol stands for, which is listed if it is new.
    Root rootOf(const void* symbol, const std::string& name, Root::Kind kind);
    void markStatics(ir::StaticId Root::* mark);

    Context& context_;
    JavaBuilder& code_;
    const Method& method_;
    bool isActive_;
    std::unordered_map<const void*, std::size_t> indices_;
    std::vector<ir::StoreStatic> argumentsOnExit_;
    std::vector<Declared> locals_;
};

/// Queues the functions of `Roots` to be lowered.
void provideShapeQueries(Context& context);

/// Lets each of the user's classes list its fields as the source does, which tells a tree's left from its right.
void sortFieldsAsDeclared(Context& context);

} // namespace jhorn::frontend::lowering
