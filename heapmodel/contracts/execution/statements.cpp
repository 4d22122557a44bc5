#include "heapmodel/contracts/execution/statements.hpp"

#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/execution/access.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "ir/traversal.hpp"

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

/// Gives the value of each kind of statement, or `none`.
struct Evaluator {
    Analysis& analysis;
    const Variables& variables;
    State& state;
    Terms& terms = analysis.terms;

    [[nodiscard]] TermId of(const ir::Operand& operand) const { return variables.valueOf(state, operand); }
    [[nodiscard]] Place field(const ir::Operand& object, ir::FieldId id) const {
        return {of(object), {Slot::Kind::Field, id}};
    }
    [[nodiscard]] Place element(const ir::Operand& array, const ir::Operand& index, ir::Type type) const {
        return {of(array), {Slot::Kind::Element, static_cast<std::uint32_t>(type)}, of(index)};
    }
    [[nodiscard]] Place staticField(ir::StaticId id) const { return {terms.statics(), {Slot::Kind::Static, id}}; }
    [[nodiscard]] TermId store(const Place& place, const ir::Operand& value) const {
        write(analysis, state, place, of(value));
        return ir::none;
    }
    [[nodiscard]] TermId anything(ir::VariableId result) const {
        const ir::Type type = variables.typeOf(result);
        return state.make(terms, {.kind = Kind::Returned, .type = type, .nonNull = type == ir::Type::Ref});
    }

    TermId operator()(const ir::Binary& s) const {
        return limited(terms, state, terms.binary(s.op, of(s.left), of(s.right)));
    }
    TermId operator()(const ir::Convert& s) const {
        return limited(terms, state, terms.convert(variables.typeOf(s.result), of(s.value)));
    }
    TermId operator()(const ir::Select& s) const {
        if (s.ifTrue == ir::null && s.ifFalse == ir::null)
            return state.make(terms, {.kind = Kind::Null}, traceOf({Step::Kind::NullLiteral, analysis.position}));
        const Literal condition = terms.literal(of(s.condition));
        const std::optional<bool> holds = state.conditions.decide(terms, condition);
        if (!holds) throw Split{condition, Fact::Role::Tested};
        return of(*holds ? s.ifTrue : s.ifFalse);
    }
    TermId operator()(const ir::Input& s) const { return anything(s.result); }
    TermId operator()(const ir::Intrinsic& s) const { return s.result == ir::none ? ir::none : anything(s.result); }
    TermId operator()(const ir::New& s) const {
        const Term object{.kind = Kind::Fresh,
                          .nonNull = true,
                          .label = s.type,
                          .declaredClass = s.type,
                          .right = s.length ? of(*s.length) : ir::none};
        return state.make(terms, object, traceOf({Step::Kind::Allocated, analysis.position, s.type}));
    }
    TermId operator()(const ir::Length& s) const { return terms.length(of(s.object)); }
    TermId operator()(const ir::InstanceOf& s) const { return terms.instanceOf(of(s.object), s.type, s.exact); }
    TermId operator()(const ir::LoadField& s) const { return read(analysis, state, field(s.object, s.field)); }
    TermId operator()(const ir::StoreField& s) const { return store(field(s.object, s.field), s.value); }
    TermId operator()(const ir::LoadElement& s) const {
        return read(analysis, state, element(s.array, s.index, variables.typeOf(s.result)));
    }
    TermId operator()(const ir::StoreElement& s) const {
        return store(element(s.array, s.index, s.elementType), s.value);
    }
    TermId operator()(const ir::LoadStatic& s) const {
        const TermId value = read(analysis, state, staticField(s.variable));
        if (terms.declarations().isSetByOtherClass(s.variable) && terms[value].type == ir::Type::Ref)
            vouchFor(state, value);
        return value;
    }
    TermId operator()(const ir::StoreStatic& s) const { return store(staticField(s.variable), s.value); }
    TermId operator()(const auto& /*s*/) const { throw ir::InternalError("a heap model's statement in a code base"); }
};

} // namespace

std::size_t Variables::enter(const ir::Block& block, std::span<const ir::VariableId> live) {
    std::uint32_t count = 0;
    for (const ir::VariableId variable : live) positions_[variable] = count++;
    for (const ir::VariableId variable : block.parameters) positions_[variable] = count++;
    for (const ir::Statement& statement : block.statements)
        for (const ir::VariableId variable : ir::resultsOf(statement.operation)) positions_[variable] = count++;
    return count;
}

TermId Variables::valueOf(const State& state, const ir::Operand& operand) const {
    return operand.isConstant() ? analysis_.terms.constant(operand.type, operand.bits)
                                : state.values[positions_[operand.variable]];
}

void Variables::assign(State& state, ir::VariableId variable, TermId value) const {
    state.values[positions_[variable]] = value;
}

void execute(Analysis& analysis, const Variables& variables, State& state, const ir::Operation& operation) {
    const TermId value = std::visit(Evaluator{analysis, variables, state}, operation);
    if (value != ir::none) variables.assign(state, ir::resultsOf(operation).front(), value);
}

} // namespace jhorn::heapmodel::contracts
