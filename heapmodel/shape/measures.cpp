#include "heapmodel/shape/measures.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

constexpr Operand count(Bits value) {
    return constant(Type::Count, value);
}

constexpr Operand aboveAll = count(Bits{INT32_MAX} + 1);
constexpr Operand belowAll = count(Bits{INT32_MIN} - 1);

} // namespace

const Operand& Measures::holds(const Measure& measure, std::size_t probe) const {
    return measure[startOf(vocabulary_.keys.size()) + probe];
}

Operand Measures::probe(std::size_t index) {
    const Operand& value = vocabulary_.probes[index].value;
    if (value.isConstant()) return count(value.bits);
    const VariableId result = path_.output->addVariable(Type::Int);
    path_.emit().add(LoadStatic{result, static_cast<StaticId>(index)});
    return path_.emit().convert(Type::Count, path_.output->operand(result));
}

Operand Measures::compute(Operator op, const Operand& left, const Operand& right) {
    return path_.emit().binary(op, left, right);
}

Operand Measures::implies(const Operand& premise, const Operand& conclusion) {
    return compute(Operator::Or, compute(Operator::Xor, premise, boolean(true)), conclusion);
}

Measure Measures::empty() const {
    Measure measure{count(0)};
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        measure.insert(measure.end(), {aboveAll, belowAll});
        measure.insert(measure.end(), vocabulary_.orders.size(), boolean(true));
    }
    measure.insert(measure.end(), vocabulary_.probes.size(), boolean(false));
    return measure;
}

Measure Measures::ofNode(const Node& node) {
    Measure measure{count(1)};
    std::map<FieldId, Operand> values;
    for (const FieldId key : vocabulary_.keys) {
        const bool has = node.numbers.contains(key);
        if (has) values[key] = path_.emit().convert(Type::Count, node.numbers.at(key));
        measure.insert(measure.end(), {has ? values[key] : aboveAll, has ? values[key] : belowAll});
        measure.insert(measure.end(), vocabulary_.orders.size(), boolean(true));
    }
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index) {
        const auto value = values.find(vocabulary_.probes[index].key);
        measure.push_back(value == values.end() ? boolean(false)
                                                : compute(Operator::Equal, value->second, probe(index)));
    }
    return measure;
}

Measure Measures::any() {
    Measure measure = empty();
    for (Operand& number : measure) number = path_.emit().havoc(number.type);
    Operand facts = compute(Operator::LessEqual, count(0), size(measure));
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index) {
        const std::size_t key =
            std::ranges::find(vocabulary_.keys, vocabulary_.probes[index].key) - vocabulary_.keys.begin();
        const Operand value = probe(index);
        const Operand notBelow = compute(Operator::LessEqual, least(measure, key), value);
        const Operand inRange =
            compute(Operator::And, notBelow, compute(Operator::LessEqual, value, greatest(measure, key)));
        facts = compute(Operator::And, facts, implies(holds(measure, index), inRange));
    }
    path_.assume(facts);
    return measure;
}

Measure Measures::concatenate(const Measure& first, const Measure& second) {
    if (size(first) == count(0) || size(second) == count(0)) return size(first) == count(0) ? second : first;
    const auto pick = [&](const Operand& a, const Operand& b, bool smaller) {
        const Operand less = compute(Operator::Less, a, b);
        return path_.emit().select(Type::Count, less, smaller ? a : b, smaller ? b : a);
    };
    Measure whole{compute(Operator::Add, size(first), size(second))};
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        whole.insert(whole.end(), {pick(least(first, key), least(second, key), true),
                                   pick(greatest(first, key), greatest(second, key), false)});
        for (std::size_t order = 0; order < vocabulary_.orders.size(); ++order) {
            const Operand bothSorted =
                compute(Operator::And, isSorted(first, key, order), isSorted(second, key, order));
            const Operand inOrder = compute(vocabulary_.orders[order], greatest(first, key), least(second, key));
            whole.push_back(compute(Operator::And, bothSorted, inOrder));
        }
    }
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index)
        whole.push_back(compute(Operator::Or, holds(first, index), holds(second, index)));
    return whole;
}

Measure Measures::concatenate(const std::vector<Measure>& parts) {
    Measure whole = empty();
    for (const Measure& part : parts) whole = concatenate(whole, part);
    return whole;
}

/// Spelt out as comparisons of the parts, which solvers take far better than an equation of minima.
void Measures::assumeSplit(const Measure& whole, const std::vector<Measure>& allParts) {
    std::vector<Measure> parts = allParts;
    std::erase_if(parts, [](const Measure& part) { return size(part) == count(0); });
    Operand facts = boolean(true);
    const auto conjoin = [&](Operand& conjunction, const Operand& fact) {
        conjunction = compute(Operator::And, conjunction, fact);
    };

    Operand total = count(0);
    for (const Measure& part : parts) total = compute(Operator::Add, total, size(part));
    conjoin(facts, compute(Operator::Equal, size(whole), total));
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        for (const Measure& part : parts) {
            conjoin(facts, compute(Operator::LessEqual, least(whole, key), least(part, key)));
            conjoin(facts, compute(Operator::LessEqual, greatest(part, key), greatest(whole, key)));
        }
        for (std::size_t order = 0; order < vocabulary_.orders.size(); ++order) {
            Operand sorted = boolean(true);
            for (auto part = parts.begin(); part != parts.end(); ++part) {
                conjoin(sorted, isSorted(*part, key, order));
                for (auto earlier = parts.begin(); earlier != part; ++earlier)
                    conjoin(sorted, compute(vocabulary_.orders[order], greatest(*earlier, key), least(*part, key)));
            }
            conjoin(facts, implies(isSorted(whole, key, order), sorted));
        }
    }
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index) {
        Operand held = boolean(false);
        for (const Measure& part : parts) held = compute(Operator::Or, held, holds(part, index));
        conjoin(facts, compute(Operator::Equal, holds(whole, index), held));
    }
    path_.assume(facts);
}

} // namespace jhorn::heapmodel::shape
