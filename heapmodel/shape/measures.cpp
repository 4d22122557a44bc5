#include "heapmodel/shape/measures.hpp"

#include "heapmodel/shape/probes.hpp"
#include "ir/measure_names.hpp"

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

std::vector<std::string_view> Measures::names(const Vocabulary& vocabulary) {
    std::vector<std::string_view> names{tallyName};
    for (std::size_t key = 0; key < vocabulary.keys.size(); ++key) {
        names.insert(names.end(), {leastKeyName, greatestKeyName});
        names.insert(names.end(), vocabulary.orders.size(), sortedName);
    }
    names.insert(names.end(), vocabulary.probes.size(), tallyName);
    return names;
}

Operand Measures::holds(const Measure& measure, std::size_t probe) {
    path_.assume(isConsistent(measure, probe));
    return compute(Operator::Less, count(0), holders(measure, probe));
}

Operand Measures::isConsistent(const Measure& measure, std::size_t index) {
    const std::size_t key =
        std::ranges::find(vocabulary_.keys, vocabulary_.probes[index].key) - vocabulary_.keys.begin();
    const Operand value = probe(index);
    const Operand& tally = holders(measure, index);
    const Operand notBelow = compute(Operator::LessEqual, least(measure, key), value);
    const Operand inRange =
        compute(Operator::And, notBelow, compute(Operator::LessEqual, value, greatest(measure, key)));
    Operand facts = compute(Operator::LessEqual, count(0), tally);
    facts = compute(Operator::And, facts, implies(compute(Operator::Less, count(0), tally), inRange));
    return compute(Operator::And, facts,
                   implies(isSorted(measure, key), compute(Operator::LessEqual, tally, count(1))));
}

Operand Measures::probe(std::size_t index) {
    return path_.emit().convert(Type::Count, guessOf(path_, index));
}

Operand Measures::compute(Operator op, const Operand& left, const Operand& right) {
    return path_.emit().binary(op, left, right);
}

Operand Measures::implies(const Operand& premise, const Operand& conclusion) {
    return compute(Operator::Or, compute(Operator::Xor, premise, boolean(true)), conclusion);
}

Operand Measures::precedes(const Measure& first, const Measure& second, std::size_t key, std::size_t order) {
    const auto [rises, comparison] = vocabulary_.orders[order];
    return compute(comparison, greatest(rises ? first : second, key), least(rises ? second : first, key));
}

void Measures::assumeNotEmpty(const Summary& tree) {
    Operand facts = compute(Operator::Less, count(0), size(tree.before));
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        const bool rootHasKey = std::ranges::all_of(tree.grammar.roots, [&](Symbol root) {
            return std::ranges::count(vocabulary_.fieldsOf(path_.patterns()[root].type), vocabulary_.keys[key]) > 0;
        });
        if (rootHasKey)
            facts = compute(Operator::And, facts,
                            compute(Operator::LessEqual, least(tree.before, key), greatest(tree.before, key)));
    }
    path_.assume(facts);
}

Measure Measures::empty() const {
    Measure measure{count(0)};
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        measure.insert(measure.end(), {aboveAll, belowAll});
        measure.insert(measure.end(), vocabulary_.orders.size(), boolean(true));
    }
    measure.insert(measure.end(), vocabulary_.probes.size(), count(0));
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
        const Operand isHeld =
            value == values.end() ? boolean(false) : compute(Operator::Equal, value->second, probe(index));
        measure.push_back(path_.emit().select(Type::Count, isHeld, count(1), count(0)));
    }
    return measure;
}

Measure Measures::any() {
    Measure measure = empty();
    for (Operand& number : measure) number = path_.emit().havoc(number.type);
    Operand facts = compute(Operator::LessEqual, count(0), size(measure));
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index)
        facts = compute(Operator::And, facts, isConsistent(measure, index));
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
            whole.push_back(compute(Operator::And, bothSorted, precedes(first, second, key, order)));
        }
    }
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index)
        whole.push_back(compute(Operator::Add, holders(first, index), holders(second, index)));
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
    const auto addUp = [&](std::size_t place) {
        Operand total = count(0);
        for (const Measure& part : parts) total = compute(Operator::Add, total, part[place]);
        conjoin(facts, compute(Operator::Equal, whole[place], total));
    };

    addUp(0);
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
                    conjoin(sorted, precedes(*earlier, *part, key, order));
            }
            conjoin(facts, implies(isSorted(whole, key, order), sorted));
        }
    }
    for (std::size_t place = startOf(vocabulary_.keys.size()); place < whole.size(); ++place) addUp(place);
    path_.assume(facts);
}

} // namespace jhorn::heapmodel::shape
