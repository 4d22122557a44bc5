#include "solver/symbolic/execution/state.hpp"

namespace jhorn::solver::symbolic {

World::World(const ir::Program& explored) : program(explored), cellOfField(explored.fields.size()) {
    for (const ir::Class& type : program.classes) {
        std::uint32_t cell = 0;
        for (ir::ClassId above = type.superclass; above != ir::none; above = program.classes[above].superclass)
            cell += program.classes[above].fields.size();
        for (const ir::FieldId field : type.fields) cellOfField[field] = cell++;
    }
}

Caller::Caller(Frame&& frame) : shared_ptr(std::make_shared<Frame>(std::move(frame))) {}

Caller::~Caller() {
    std::shared_ptr<Frame> frame = std::move(*this);
    while (frame.use_count() == 1) frame = std::shared_ptr<Frame>(std::move(frame->caller));
}

void State::merge(const State& other, World& world) {
    const auto [united, inThis] = world.paths.unite(path, other.path);
    path = united;
    const auto mergeVariable = [&](ir::VariableId variable) {
        const Value mine = frame.variables[variable];
        const Value theirs = other.frame.variables[variable];
        if (mine != theirs) frame.variables.edit(variable) = world.terms.select(inThis, mine, theirs);
    };
    std::ranges::for_each(frame.current().parameters, mergeVariable);
    std::ranges::for_each(frame.outline->liveAt(frame.block), mergeVariable);
    heap.merge(other.heap, inThis, world.program, world.addresses, world.sequences, world.terms);
    yields = std::max(yields, other.yields);
    if (givenDrawn != other.givenDrawn) givenDrawn = ir::none;
}

Value State::textOf(Value reference, World& world) const {
    std::vector<Case> texts = world.terms.casesOf(reference);
    for (auto& [guard, target] : texts) target = heap.textAt(world.addresses, target.bits).value_or(world.emptyText);
    return world.terms.choose(texts);
}

ir::Position State::userPosition(const ir::Program& program, ir::Position innermost) const {
    const auto isUsers = [&](ir::Position place) { return ir::isInUserCode(program.files, place); };
    ir::Position position = innermost;
    for (const Frame* outer = frame.caller.get(); outer != nullptr && !isUsers(position); outer = outer->caller.get())
        position = outer->current().position;
    return isUsers(position) ? position : innermost;
}

} // namespace jhorn::solver::symbolic
