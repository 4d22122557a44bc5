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

    void assume(TermId formula, bool holds = true) {
        state_.conditions.assume(terms_, {terms_.literal(formula, holds), Fact::Role::Assumed});
    }
    bool needsArgument(std::size_t index);
    TermId areEqual();
    Continuations pure();
    Continuations split();
    Continuations draw();
    Continuations onMap(Behaviour behaviour);
    Continuations open();
    void handOverStream(std::size_t index, TermId value);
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
    // The names of encodings are all but always literals that every JVM knows.
    std::erase_if(exceptions,
                  [&](ir::ClassId type) { return library_.nameOf(type) == "java.io.UnsupportedEncodingException"; });
    if (method_.name == "clone" && library_.nameOf(method_.owner) == "java.lang.Object" &&
        library_.isCloneable(terms_[argument(0)].declaredClass))
        exceptions.clear();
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

bool OutsideCall::needsArgument(std::size_t index) {
    const Use use{[&] { return traceOf({Step::Kind::Called, analysis_.position, call_.callee}); }};
    return needNonNull(analysis_, state_, argument(index), use);
}

/// Whether the first two arguments are equal, and not null.
TermId OutsideCall::areEqual() {
    const auto isObject = [&](std::size_t index) { return terms_.negate(terms_.isNull(argument(index))); };
    const std::string_view owner = library_.nameOf(method_.owner);
    if (argument(0) == argument(1)) return isObject(0);
    if (owner == "java.lang.Enum") return terms_.equal(argument(0), argument(1));
    if (owner == "java.lang.String" || terms_.is(argument(0), Kind::Constant) || terms_.is(argument(1), Kind::Constant))
        return terms_.sameText(argument(0), argument(1));
    analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
    return terms_.binary(ir::Operator::And, terms_.binary(ir::Operator::And, isObject(0), isObject(1)), result());
}

Continuations OutsideCall::pure() {
    const bool refusesNull = library_.nameOf(method_.owner) == "java.lang.String" && function_.hasReceiver &&
                             method_.name != "equalsIgnoreCase" && method_.name != "formatted";
    std::vector<TermId> changed;
    for (std::size_t index = function_.hasReceiver ? 1 : 0; index < call_.arguments.size(); ++index) {
        const Term& value = terms_[argument(index)];
        if (value.type != ir::Type::Ref) continue;
        if (refusesNull && !needsArgument(index)) return {};
        const std::string_view type = library_.nameOf(parameterClass(index));
        if (type.starts_with('[') && (method_.name.starts_with("get") || method_.name == "toChars"))
            changed.push_back(argument(index));
        // It may call `toString` or `hashCode` of the source.
        const bool takesAnyObject = type.empty() || type.find("java.lang.Object") != std::string_view::npos;
        if (takesAnyObject && value.kind > Kind::Null && value.kind != Kind::Box &&
            library_.nameOf(value.declaredClass) != "java.lang.String")
            analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
        if (takesAnyObject && terms_.declarations().changesWhenPrinted(value.declaredClass))
            changed.push_back(argument(index));
    }
    if (!changed.empty()) escape(terms_, state_, changed);
    const bool mayGiveNull =
        method_.name.starts_with("get") && method_.name != "getClass" && method_.name != "getBytes";
    return returningOrThrowing(result(!mayGiveNull));
}

/// Only a limit of zero can leave no part.
Continuations OutsideCall::split() {
    if (!needsArgument(1)) return {};
    const TermId parts = result(true);
    const TermId zero = terms_.constant(ir::Type::Int, 0);
    if (state_.conditions.implies(terms_, terms_.literal(terms_.equal(argument(2), zero), false)))
        assume(terms_.binary(ir::Operator::Less, zero, terms_.length(parts)));
    return returningOrThrowing(parts);
}

Continuations OutsideCall::draw() {
    const TermId drawn = result();
    assume(terms_.binary(ir::Operator::Less, drawn, terms_.constant(ir::Type::Int, 0)), false);
    assume(terms_.binary(ir::Operator::Less, drawn, argument(1)));
    return returningOrThrowing(drawn);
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
    const bool isStoredNull = terms_.is(held, Kind::Null) && terms_.origin(held) &&
                              lastOf(terms_.origin(held)).kind == Step::Kind::NullLiteral;
    const TermId isAbsent = isStoredNull ? terms_.boolean(false) : terms_.isNull(held);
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
    case Behaviour::SplitsWithLimit: return split();
    case Behaviour::Equals: return returning(areEqual());
    case Behaviour::NullSafeEquals: {
        const TermId areNull = terms_.binary(ir::Operator::And, terms_.isNull(argument(0)), terms_.isNull(argument(1)));
        return returning(terms_.binary(ir::Operator::Or, areNull, areEqual()));
    }
    case Behaviour::TellsIfOpen:
        if (std::ranges::count(state_.open, argument(0), &Resource::object) == 0) return unknown();
        return returning(terms_.boolean(method_.name == "isOpen"));
    case Behaviour::DrawsBelow: return draw();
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
    case Behaviour::RequireNonNull: return needsArgument(0) ? returning(argument(0)) : Continuations{};
    case Behaviour::Exits: analysis_.contract.endsProcess = true; return {};
    case Behaviour::Opens: return open();
    case Behaviour::Closes:
        analysis_.noteGap(Gap::Kind::UnknownCall, call_.callee);
        release(terms_, state_, argument(0));
        return returningOrThrowing(result());
    default: return onMap(behaviour);
    }
}

/// The JDK only borrows a stream, unless it makes an object of it or is told to keep it.
void OutsideCall::handOverStream(std::size_t index, TermId value) {
    const TermId wrapper = isConstructor() ? argument(0) : value;
    if (method_.name.starts_with("set") ? index > 0 || !function_.hasReceiver : method_.name == "register")
        release(terms_, state_, argument(index));
    else if (argument(index) != wrapper && (isConstructor() || library_.isCloseable(method_.resultClass)))
        state_.cells.push_back({{wrapper, {Slot::Kind::Wrapped, static_cast<std::uint32_t>(index)}}, argument(index)});
}

void OutsideCall::handOverToJdk(TermId value) {
    const bool isQuestion =
        (function_.results == std::vector{ir::Type::Bool} && method_.name != "add") || method_.name == "ofNullable";
    std::vector<TermId> changed;
    for (std::size_t index = 0; index < call_.arguments.size(); ++index) {
        const TermId given = argument(index);
        const std::string_view type = library_.nameOf(parameterClass(index));
        if (terms_[given].type != ir::Type::Ref || type == "java.lang.String") continue;
        if (isQuestion && !state_.conditions.isNonNull(terms_, given)) vouchFor(state_, given);
        const bool isReceiver = index == 0 && function_.hasReceiver;
        if (type == "java.lang.Object" && !isReceiver && library_.leavesObjectsAlone(call_.callee) &&
            !terms_.declarations().changesWhenPrinted(terms_[given].declaredClass)) {
            share(terms_, state_, given);
            continue;
        }
        changed.push_back(given);
        if (library_.isCloseable(parameterClass(index))) {
            handOverStream(index, value);
        } else if (!isReceiver) {
            // It may be a callback, which gets what the JDK was given before.
            release(terms_, state_, given);
            changed.insert(changed.end(), state_.shared.begin(), state_.shared.end());
            const bool isOfSource = terms_.is(given, Kind::Fresh) &&
                                    analysis_.code.program.classes[terms_[given].label].origin == ir::Origin::User;
            if (isOfSource) changed.push_back(terms_.statics());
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
