#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/execution/access.hpp"
#include "heapmodel/contracts/execution/library.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

using Behaviour = Library::Behaviour;
using Kind = Term::Kind;

class OutsideCall {
public:
    OutsideCall(Analysis& analysis, State state, const CallSite& call)
        : analysis_(analysis), terms_(analysis.terms), library_(analysis.surroundings.library),
          state_(std::move(state)), call_(call), method_(analysis.code.methods[call.callee]),
          function_(analysis.code.program.functions[call.callee]) {}

    Continuations known(Behaviour behaviour);
    Continuations unknown();

private:
    [[nodiscard]] TermId argument(std::size_t index) const { return call_.arguments[index]; }
    [[nodiscard]] bool isConstructor() const { return method_.name == "<init>" && function_.hasReceiver; }
    [[nodiscard]] ir::ClassId parameterClass(std::size_t index) const {
        return index < method_.parameterClasses.size() ? method_.parameterClasses[index] : ir::none;
    }
    TermId result(bool nonNull = false);
    Continuations returning(TermId value) { return {{std::move(state_), false, value}}; }
    Continuations returningOrThrowing(TermId value, ir::ClassId unchecked = ir::none);

    Continuations pure();
    Continuations onMap(Behaviour behaviour);
    Continuations open();
    void handOverToJdk(TermId value);
    void handOverToUnknownCode();

    Analysis& analysis_;
    Terms& terms_;
    const Library& library_;
    State state_;
    const CallSite& call_;
    const ir::Method& method_;
    const ir::Function& function_;
};

TermId OutsideCall::result(bool nonNull) {
    if (function_.results.empty()) return ir::none;
    const auto first =
        std::ranges::find_if(call_.arguments, [&](TermId value) { return terms_[value].type == ir::Type::Ref; });
    TermId subject = call_.arguments.empty() ? terms_.statics() : first == call_.arguments.end() ? argument(0) : *first;
    if (terms_.is(subject, Kind::Returned) && terms_[subject].left != ir::none) subject = terms_[subject].left;
    const bool isInput = library_.readsInput(call_.callee) || (call_.arguments.empty() && method_.name == "random");
    const ir::Type type = function_.results.front();
    return state_.make(terms_, {.kind = Kind::Returned,
                                .type = type,
                                .nonNull = nonNull && type == ir::Type::Ref,
                                .label = call_.callee,
                                .declaredClass = method_.resultClass,
                                .left = isInput ? ir::none : subject});
}

Continuations OutsideCall::returningOrThrowing(TermId value, ir::ClassId unchecked) {
    std::vector<ir::ClassId> exceptions = method_.checkedExceptions;
    if (unchecked != ir::none && call_.isHandled) exceptions.push_back(unchecked);
    // What else it may throw would lead to a handler.
    if (call_.isHandled) analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
    Continuations continuations{{state_, false, value}};
    for (const ir::ClassId type : exceptions) {
        Continuation& thrown = continuations.emplace_back(Continuation{state_, true});
        thrown.value = thrown.state.make(terms_, {.kind = Kind::Returned, .nonNull = true, .label = call_.callee});
        thrown.state.conditions.assume(terms_, {{terms_.instanceOf(thrown.value, type)}, Fact::Role::Assumed});
    }
    for (Continuation& next : continuations) next.state.guessed |= !exceptions.empty();
    return continuations;
}

Continuations OutsideCall::pure() {
    std::vector<TermId> arrays;
    for (std::size_t index = 0; index < call_.arguments.size(); ++index)
        if (method_.name.starts_with("get") || method_.name == "toChars")
            if (library_.nameOf(parameterClass(index)).starts_with('[')) arrays.push_back(argument(index));
    if (!arrays.empty()) escape(terms_, state_, arrays);
    const bool mayGiveNull =
        method_.name.starts_with("get") && method_.name != "getClass" && method_.name != "getBytes";
    return returningOrThrowing(result(!mayGiveNull));
}

/// A map is an array whose indices are its keys, and that holds null where it has no entry.
Continuations OutsideCall::onMap(Behaviour behaviour) {
    analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
    const auto absence = [&] {
        return state_.make(terms_, {.kind = Kind::Null}, traceOf({Step::Kind::Absent, analysis_.position}));
    };
    if (behaviour == Behaviour::MapClear) {
        write(analysis_, state_, {argument(0), {Slot::Kind::Entry}}, absence());
        return returning(ir::none);
    }
    const Place place{argument(0), {Slot::Kind::Entry}, argument(1)};
    const TermId held = read(analysis_, state_, place);
    const TermId isAbsent = terms_.isNull(held);
    switch (behaviour) {
    case Behaviour::MapContainsKey: return returning(terms_.negate(isAbsent));
    case Behaviour::MapGetOrDefault: {
        const std::optional<bool> absent = state_.conditions.decide(terms_, terms_.literal(isAbsent));
        if (!absent) throw Split{terms_.literal(isAbsent), Fact::Role::Chosen};
        return returning(*absent ? argument(2) : held);
    }
    case Behaviour::MapPut: write(analysis_, state_, place, argument(2)); break;
    case Behaviour::MapRemove: write(analysis_, state_, place, absence()); break;
    default: break;
    }
    return returning(held);
}

Continuations OutsideCall::open() {
    analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
    const TermId value = result(true);
    const TermId object = isConstructor() ? argument(0) : value;
    if (isConstructor()) escape(terms_, state_, {object});
    Continuations continuations = returningOrThrowing(value);
    continuations.front().state.open.push_back(
        {object, analysis_.position, traceOf({Step::Kind::Opened, analysis_.position, call_.callee})});
    return continuations;
}

Continuations OutsideCall::known(Behaviour behaviour) {
    switch (behaviour) {
    case Behaviour::Other: return unknown();
    case Behaviour::Pure: return pure();
    case Behaviour::Boxes:
        return returning(
            state_.make(terms_, {.kind = Kind::Box, .nonNull = true, .label = method_.owner, .left = argument(0)}));
    case Behaviour::Unboxes:
        return returning(
            read(analysis_, state_,
                 {argument(0), {Slot::Kind::Boxed, static_cast<std::uint32_t>(function_.results.front())}}));
    case Behaviour::Length: return returning(terms_.length(argument(0), true));
    case Behaviour::IsEmpty:
        return returning(terms_.equal(terms_.length(argument(0), true), terms_.constant(ir::Type::Int, 0)));
    case Behaviour::Equals:
        if (argument(0) == argument(1)) return returning(terms_.boolean(true));
        if (library_.nameOf(method_.owner) == "java.lang.String" || terms_.is(argument(0), Kind::Constant))
            return returning(terms_.sameText(argument(0), argument(1)));
        return returning(terms_.binary(ir::Operator::And, terms_.negate(terms_.isNull(argument(1))), result()));
    case Behaviour::Least: return returning(terms_.extreme(Kind::Least, argument(0), argument(1)));
    case Behaviour::Greatest: return returning(terms_.extreme(Kind::Greatest, argument(0), argument(1)));
    case Behaviour::Magnitude: {
        const TermId zero = terms_.constant(function_.results.front(), 0);
        return returning(
            terms_.extreme(Kind::Greatest, argument(0), terms_.binary(ir::Operator::Subtract, zero, argument(0))));
    }
    case Behaviour::Parses: return returningOrThrowing(result(true), library_.numberFormatException());
    case Behaviour::IsNull: return returning(terms_.isNull(argument(0)));
    case Behaviour::NonNull: return returning(terms_.negate(terms_.isNull(argument(0))));
    case Behaviour::RequireNonNull: {
        const Use use{[&] { return traceOf({Step::Kind::Called, analysis_.position, call_.callee, "its argument"}); }};
        return needNonNull(analysis_, state_, argument(0), use) ? returning(argument(0)) : Continuations{};
    }
    case Behaviour::Exits: return {};
    case Behaviour::Opens: return open();
    case Behaviour::Closes:
        analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
        release(terms_, state_, argument(0));
        return returningOrThrowing(result());
    default: return onMap(behaviour);
    }
}

/// The JDK keeps an Object but leaves it as it is, and closes a stream only together with one that it made of it.
void OutsideCall::handOverToJdk(TermId value) {
    const TermId wrapper = isConstructor() ? argument(0) : value;
    const bool wraps = library_.isCloseable(isConstructor() ? method_.owner : method_.resultClass);
    std::vector<TermId> changed;
    for (std::size_t index = 0; index < call_.arguments.size(); ++index) {
        const std::string_view type = library_.nameOf(parameterClass(index));
        const bool isReceiver = index == 0 && function_.hasReceiver;
        if (wraps && argument(index) != wrapper && library_.isCloseable(parameterClass(index)))
            state_.cells.push_back(
                {{wrapper, {Slot::Kind::Wrapped, static_cast<std::uint32_t>(index)}}, argument(index)});
        const bool isArray =
            method_.name == "arraycopy" || library_.nameOf(terms_[argument(index)].declaredClass).starts_with('[');
        if (type == "java.lang.Object" && !isReceiver && !isArray) {
            share(terms_, state_, argument(index));
        } else if (type != "java.lang.String") {
            changed.push_back(argument(index));
            if (isReceiver || library_.isCloseable(parameterClass(index)) ||
                terms_[argument(index)].type != ir::Type::Ref)
                continue;
            // It may be a callback, which gets what the JDK was given before.
            release(terms_, state_, argument(index));
            changed.insert(changed.end(), state_.shared.begin(), state_.shared.end());
        }
    }
    escape(terms_, state_, changed);
}

void OutsideCall::handOverToUnknownCode() {
    std::vector<TermId> changed = state_.shared;
    for (std::size_t index = 0; index < call_.arguments.size(); ++index) {
        if (terms_[argument(index)].type != ir::Type::Ref) continue;
        if (index > 0 || !function_.hasReceiver) {
            release(terms_, state_, argument(index));
            if (!state_.conditions.isNonNull(terms_, argument(index))) vouchFor(state_, argument(index));
        }
        if (library_.nameOf(parameterClass(index)) != "java.lang.String") changed.push_back(argument(index));
    }
    if (method_.kind != ir::Method::Kind::Unknown) changed.push_back(terms_.statics());
    escape(terms_, state_, changed);
    // In `if (x == null) Checks.fail()`, the call is there to throw.
    if (const std::vector<Fact>& facts = state_.conditions.facts(); !facts.empty() && facts.back().literal.holds)
        if (const TermId tested = terms_.comparedWithNull(facts.back().literal.atom); tested != ir::none)
            vouchFor(state_, tested);
}

Continuations OutsideCall::unknown() {
    analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
    analysis_.steps += state_.cells.size() + state_.escaped.size();
    const TermId value = result();
    if (library_.isInJdk(call_.callee))
        handOverToJdk(value);
    else
        handOverToUnknownCode();
    return returningOrThrowing(value);
}

} // namespace

std::optional<Continuations> takeLibraryCall(Analysis& analysis, const State& state, const CallSite& call) {
    const Behaviour behaviour = analysis.surroundings.library.behaviourOf(call.callee);
    if (behaviour == Behaviour::Other) return std::nullopt;
    return OutsideCall(analysis, state, call).known(behaviour);
}

Continuations takeUnknownCall(Analysis& analysis, State state, const CallSite& call) {
    return OutsideCall(analysis, std::move(state), call).unknown();
}

} // namespace jhorn::heapmodel::contracts
