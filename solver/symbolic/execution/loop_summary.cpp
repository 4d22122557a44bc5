// Finding what a loop changes, and giving that unknown values.
#include "solver/symbolic/execution/loop_summary.hpp"

namespace jhorn::solver::symbolic {
namespace {

/// The first elements of a changing array are followed one by one, since later rounds often leave them alone.
constexpr Rank mostElementsFollowed = 16;

} // namespace

Value LoopSummary::read(const State& state, const Location& location, Type type) {
    switch (location.place) {
    case Location::Place::Variable: return state.frame.variables[location.index];
    case Location::Place::Static: return state.heap.statics.cell(location.index, type);
    case Location::Place::Field: return state.heap.find(location.address)->cell(location.index, type);
    default: {
        const auto index = static_cast<Rank>(location.index);
        return Elements(terms_, world_.sequences, type)
            .load(*state.heap.find(location.address), integer(index), {index, index});
    }
    }
}

void LoopSummary::write(State& state, const Location& location, Value value) {
    switch (location.place) {
    case Location::Place::Variable: state.frame.variables.edit(location.index) = value; break;
    case Location::Place::Static: state.heap.statics.cells.edit(location.index) = value; break;
    default: state.heap.edit(location.address).cells.edit(location.index) = value;
    }
}

/// Two references may name the same newer String, so each may also be any that an earlier one brought.
Value LoopSummary::anyReference(State& state, const Changing& changing, std::vector<Value>& newStrings) {
    std::vector<Value> options;
    if (changing.newString) {
        const Address string =
            state.heap.allocate(world_.addresses, world_.program.stringClass, {.contents = terms_.input(Type::Ref)});
        newStrings.push_back(constantOf(Type::Ref, string));
        options = newStrings;
    }
    for (const Address target : changing.targets) options.push_back(constantOf(Type::Ref, target));
    Value any = options.front();
    for (const Value option : std::span(options).subspan(1)) any = terms_.select(terms_.input(Type::Bool), option, any);
    return any;
}

State LoopSummary::generalise() {
    firstOfRound_ = terms_.size();
    general_ = entry_;
    for (const Address address : changingArrays_) {
        Object& array = general_.heap.edit(address);
        array = {.contents = world_.sequences.anyElements(),
                 .length = array.length,
                 .spelledOut = std::min(array.spelledOut, mostElementsFollowed)};
    }
    std::vector<Value> newStrings;
    for (const auto& [location, changing] : changing_)
        write(general_, location,
              changing.type == Type::Ref ? anyReference(general_, changing, newStrings) : terms_.input(changing.type));
    if (facts_) {
        const std::vector<Value> quantities = quantitiesOf(general_);
        for (const Fact& fact : *facts_) general_.path = world_.paths.extend(general_.path, fact(quantities));
    }
    return general_;
}

bool LoopSummary::covers(const State& after) {
    if (noteChanges(after)) {
        facts_.reset();
        return false;
    }
    if (facts_) return !dropFactsFailingIn(after);
    guessFacts(after);
    dropFactsFailingIn(entry_);
    return facts_->empty();
}

/// True if any is news.
bool LoopSummary::noteChanges(const State& after) {
    using Place = Location::Place;
    const ir::Program& program = world_.program;
    const ir::Function& function = entry_.frame.outline->function;
    world_.knowledge.moveTo(after.path);
    bool isNews = false;
    const auto note = [&](const Location& location, Type type) {
        isNews = noteChange(after, location, type) || isNews;
    };
    for (const ir::VariableId variable : function.blocks[entry_.frame.block].parameters)
        if (after.frame.variables[variable] != general_.frame.variables[variable])
            note({Place::Variable, 0, variable}, function.variables[variable].type);
    for (const std::size_t variable : general_.heap.statics.cells.differencesFrom(after.heap.statics.cells))
        note({Place::Static, 0, variable}, program.statics[variable].type);
    if (!general_.heap.interned.differencesFrom(after.heap.interned).empty()) throw NoSummary();
    for (const Address address : general_.heap.changedIn(after.heap)) {
        const Object& before = *general_.heap.find(address);
        const Object& now = *after.heap.find(address);
        const ir::ClassId type = world_.addresses.classAt(address);
        if (program.classes[type].elementType) {
            isNews = noteArray(address, before, now) || isNews;
            continue;
        }
        for (ir::ClassId owner = type; owner != ir::none; owner = program.classes[owner].superclass)
            for (const ir::FieldId field : program.classes[owner].fields)
                if (const std::size_t cell = world_.cellOfField[field]; before.cells[cell] != now.cells[cell])
                    note({Place::Field, address, cell}, program.fields[field].type);
    }
    return isNews;
}

bool LoopSummary::noteChange(const State& after, const Location& location, Type type) {
    auto [entry, isNews] = changing_.try_emplace(location, Changing{type});
    if (type != Type::Ref) return isNews;
    Changing& changing = entry->second;
    for (const State* state : {&std::as_const(entry_), &after})
        for (const auto& [guard, target] : terms_.casesOf(read(*state, location, type))) {
            if (state == &after && world_.knowledge.simplified(guard).is(0)) continue;
            if (world_.addresses.isLiteral(target.bits) || entry_.heap.find(target.bits) != nullptr)
                isNews = changing.targets.insert(target.bits).second || isNews;
            else if (world_.addresses.isString(target.bits))
                isNews = !std::exchange(changing.newString, true) || isNews;
            else
                throw NoSummary();
        }
    return isNews;
}

bool LoopSummary::noteArray(Address address, const Object& before, const Object& after) {
    const bool differs = before.contents != after.contents || !before.cells.differencesFrom(after.cells).empty();
    // With contents that are not all zeros, a longer run of cells may hide a zero that was written.
    if (!differs && before.spelledOut == after.spelledOut) return false;
    const Type type = *world_.program.classes[world_.addresses.classAt(address)].elementType;
    if (type == Type::Ref) throw NoSummary();
    const Rank followed = std::min(entry_.heap.find(address)->spelledOut, mostElementsFollowed);
    for (Rank index = 0; index < followed; ++index)
        changing_.try_emplace({Location::Place::Element, address, static_cast<std::size_t>(index)}, Changing{type});
    return changingArrays_.insert(address).second;
}

} // namespace jhorn::solver::symbolic
