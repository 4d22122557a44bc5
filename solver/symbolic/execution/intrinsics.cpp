// The machine's Strings and other intrinsics.
#include "ir/interpreter/java_text.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "solver/symbolic/execution/machine.hpp"
#include "solver/symbolic/terms/text_facts.hpp"

namespace jhorn::solver::symbolic {

Value Machine::textOf(Value string) {
    return gather(
        string, world_.emptyText, [&](Address address) { return textAt(address).has_value(); },
        [&](Address address) { return *textAt(address); });
}

/// A run whose String outgrew an int has ended for want of memory. That is noted only once the program looks into the
/// text, so one that is just printed adds no condition.
Value Machine::observed(Value text) {
    const Value fits = world_.knowledge.simplified(world_.sequences.fits(text));
    if (fits.is(1)) return text;
    state_.path = world_.paths.extend(state_.path, fits);
    world_.feasibility.inherit(state_.path);
    world_.knowledge.moveTo(state_.path);
    return text;
}

Value Machine::newString(Value text) {
    return allocate(world_.program.stringClass, {.contents = text});
}

/// At most one literal or interned String has the text.
Value Machine::intern(Value string) {
    const Value text = observed(textOf(string));
    std::vector<Case> holders;
    for (Address literal = 1; world_.addresses.isLiteral(literal); ++literal)
        holders.push_back(
            {world_.sequences.equals(text, constantOf(Type::Ref, literal)), constantOf(Type::Ref, literal)});
    for (const Address address : heap_.interned.differencesFrom({})) {
        const Value same = world_.sequences.equals(text, heap_.find(address)->contents);
        holders.push_back({terms_.both(heap_.interned[address], same), constantOf(Type::Ref, address)});
    }
    std::erase_if(holders, [](const Case& holder) { return holder.guard.is(0); });

    Value isFirst = truth(true);
    Value result = string;
    for (const Case& holder : holders) {
        isFirst = terms_.both(isFirst, negated(holder.guard));
        result = terms_.select(holder.guard, holder.value, result);
    }
    for (const auto& [guard, target] : terms_.casesOf(string))
        if (textAt(target.bits) && !world_.addresses.isLiteral(target.bits)) {
            Value& flag = heap_.interned.edit(target.bits);
            flag = mergeStored(terms_, terms_.both(guard, isFirst), truth(true), flag);
        }
    return result;
}

Value Machine::canStore(Value array, Value value) {
    const Value isNull = terms_.equal(value, constantOf(Type::Ref, 0));
    return gather(
        array, truth(true), [&](Address address) { return isArrayOf(address, Type::Ref); },
        [&](Address address) {
            return terms_.either(isNull,
                                 instanceOf(value, world_.program.classes[classAt(address)].elementClass, false));
        });
}

/// A long literal is a table, and reading it at an unknown place would take a case for each.
Value Machine::charAt(Value text, Value index) {
    constexpr std::size_t longestSpelledOut = 256;
    const bool isTable = text.isConstant() && terms_.literals[text.bits].size() > longestSpelledOut;
    if (mayForget_ && isTable && !index.isConstant()) return terms_.input(Type::Char);
    return world_.sequences.read(text, index, Type::Char);
}

/// What a loop's summary says that a text lacks may show at once that the search is in vain.
Value Machine::indexOf(Value text, Value part, Value from) {
    constexpr std::size_t longestMatched = 32;
    const Value index = world_.sequences.indexOf(text, part, from);
    if (!mayForget_ || index.isConstant() || !part.isConstant() || terms_.literals[part.bits].size() > longestMatched)
        return index;
    const Value isPossible = mayContain(world_.sequences, terms_, text, terms_.literals[part.bits]);
    return terms_.select(known(isPossible), index, integer(-1));
}

/// On given inputs the question is not what Java allows, but what a JVM will show.
Value Machine::numeric(IntrinsicOp op, Type result, Value first, Value second) {
    const bool isOneCall = inputs_.given != nullptr && first.isConstant() && second.isConstant();
    if (isOneCall && ir::isInexact(op) && ir::isSettled(op, first.bits, second.bits))
        return constantOf(result, ir::evaluateNumeric(op, first.bits, second.bits).value);
    const bool showsBits = op == IntrinsicOp::FloatToBits || op == IntrinsicOp::DoubleToBits;
    return terms_.intrinsic(op, result, showsBits ? terms_.spelledOut(first) : first, second);
}

Value Machine::compute(const ir::Intrinsic& statement, Type result) {
    Sequences& sequences = world_.sequences;
    std::array<Value, 3> arguments;
    std::ranges::transform(statement.arguments, arguments.begin(),
                           [&](const ir::Operand& each) { return known(read(each)); });
    const auto [a, b, c] = arguments;
    const auto inspect = [&](Value string) { return observed(textOf(string)); };
    switch (statement.op) {
    case IntrinsicOp::CharAt: return charAt(inspect(a), b);
    case IntrinsicOp::Concat: return newString(sequences.concat(textOf(a), textOf(b)));
    case IntrinsicOp::Substring: return newString(sequences.substring(inspect(a), b, c));
    case IntrinsicOp::StringEquals: return sequences.equals(inspect(a), inspect(b));
    case IntrinsicOp::IndexOf: return indexOf(inspect(a), inspect(b), c);
    case IntrinsicOp::Intern: return intern(a);
    case IntrinsicOp::LongToString:
        return newString(terms_.intrinsic(statement.op, result, terms_.convert(Type::Long, a)));
    case IntrinsicOp::CharToString: return newString(terms_.intrinsic(statement.op, result, a));
    case IntrinsicOp::FloatToString:
    case IntrinsicOp::DoubleToString: return newString(terms_.intrinsic(statement.op, result, terms_.spelledOut(a)));
    case IntrinsicOp::ParseFloat:
    case IntrinsicOp::ParseDouble: return terms_.intrinsic(statement.op, result, inspect(a));
    case IntrinsicOp::ClassOf:
        return gather(
            a, integer(0), [](Address) { return true; }, [&](Address address) { return integer(classAt(address)); });
    case IntrinsicOp::ClassName: {
        Value name = world_.emptyText;
        const Interval ids = meet(terms_.rangeOf(a), {0, std::ssize(world_.program.classes) - 1});
        for (Rank id = ids.low; id <= ids.high; ++id)
            name = terms_.select(terms_.equal(a, integer(id)),
                                 terms_.literals.of(ir::toUtf16(world_.program.classes[id].name)), name);
        return newString(name);
    }
    case IntrinsicOp::CanStore: return canStore(a, b);
    default: return numeric(statement.op, result, a, b);
    }
}

void Machine::intrinsic(const ir::Intrinsic& statement) {
    if (statement.result == ir::none) return;
    write(statement.result, compute(statement, state_.frame.outline->function.variables[statement.result].type));
}

} // namespace jhorn::solver::symbolic
