#include "heapmodel/shape/measures.hpp"

#include "heapmodel/shape/probes.hpp"
#include "ir/ghost_names.hpp"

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
    const Operand inRange = all({compute(Operator::LessEqual, least(measure, key), value),
                                 compute(Operator::LessEqual, value, greatest(measure, key))});
    return all({compute(Operator::LessEqual, count(0), tally),
                implies(compute(Operator::Less, count(0), tally), inRange),
                implies(isSorted(measure, key), compute(Operator::LessEqual, tally, count(1)))});
}

Operand Measures::probe(std::size_t index) {
    return path_.emit().convert(Type::Count, guessOf(path_, index));
}

Operand Measures::compute(Operator op, const Operand& left, const Operand& right) {
    return path_.emit().binary(op, left, right);
}

Operand Measures::all(const std::vector<Operand>& facts) {
    Operand whole = boolean(true);
    for (const Operand& fact : facts)
        if (fact != boolean(true)) whole = whole == boolean(true) ? fact : compute(Operator::And, whole, fact);
    return whole;
}

Operand Measures::implies(const Operand& premise, const Operand& conclusion) {
    return compute(Operator::Or, compute(Operator::Xor, premise, boolean(true)), conclusion);
}

Operand Measures::precedes(const Measure& first, const Measure& second, std::size_t key, std::size_t order) {
    const auto [rises, comparison] = vocabulary_.orders[order];
    return compute(comparison, greatest(rises ? first : second, key), least(rises ? second : first, key));
}

void Measures::assumeNotEmpty(const Summary& tree) {
    std::vector<Operand> facts{compute(Operator::Less, count(0), size(tree.before))};
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        const bool rootHasKey = std::ranges::all_of(tree.grammar.roots, [&](Symbol root) {
            return std::ranges::count(vocabulary_.fieldsOf(path_.patterns()[root].type), vocabulary_.keys[key]) > 0;
        });
        if (rootHasKey)
            facts.push_back(compute(Operator::LessEqual, least(tree.before, key), greatest(tree.before, key)));
    }
    path_.assume(all(facts));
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
    std::vector<Operand> facts{compute(Operator::LessEqual, count(0), size(measure))};
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key)
        facts.insert(facts.end(), {compute(Operator::LessEqual, least(measure, key), aboveAll),
                                   compute(Operator::LessEqual, belowAll, greatest(measure, key))});
    for (std::size_t index = 0; index < vocabulary_.probes.size(); ++index)
        facts.push_back(isConsistent(measure, index));
    path_.assume(all(facts));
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
            whole.push_back(
                all({isSorted(first, key, order), isSorted(second, key, order), precedes(first, second, key, order)}));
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

Operand Measures::boundsSplit(const Measure& whole, const std::vector<Measure>& parts, std::size_t key) {
    std::vector<Operand> facts;
    Operand hasLeast = compute(Operator::LessEqual, aboveAll, least(whole, key));
    Operand hasGreatest = compute(Operator::LessEqual, greatest(whole, key), belowAll);
    for (const Measure& part : parts) {
        facts.push_back(compute(Operator::LessEqual, least(whole, key), least(part, key)));
        facts.push_back(compute(Operator::LessEqual, greatest(part, key), greatest(whole, key)));
        hasLeast = compute(Operator::Or, hasLeast, compute(Operator::LessEqual, least(part, key), least(whole, key)));
        hasGreatest =
            compute(Operator::Or, hasGreatest, compute(Operator::LessEqual, greatest(whole, key), greatest(part, key)));
    }
    if (vocabulary_.attainsBounds) facts.insert(facts.end(), {hasLeast, hasGreatest});
    return all(facts);
}

Operand Measures::orderSplit(const Measure& whole, const std::vector<Measure>& parts, std::size_t key,
                             std::size_t order) {
    std::vector<Operand> facts;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        facts.push_back(isSorted(*part, key, order));
        for (auto earlier = parts.begin(); earlier != part; ++earlier)
            facts.push_back(precedes(*earlier, *part, key, order));
    }
    return implies(isSorted(whole, key, order), all(facts));
}

/// Spelt out as comparisons of the parts, which solvers take far better than an equation of minima.
void Measures::assumeSplit(const Measure& whole, const std::vector<Measure>& allParts) {
    std::vector<Measure> parts = allParts;
    std::erase_if(parts, [](const Measure& part) { return size(part) == count(0); });
    const auto addsUp = [&](std::size_t place) {
        Operand total = count(0);
        for (const Measure& part : parts) total = compute(Operator::Add, total, part[place]);
        return compute(Operator::Equal, whole[place], total);
    };
    std::vector<Operand> facts{addsUp(0)};
    for (std::size_t key = 0; key < vocabulary_.keys.size(); ++key) {
        facts.push_back(boundsSplit(whole, parts, key));
        for (std::size_t order = 0; order < vocabulary_.orders.size(); ++order)
            facts.push_back(orderSplit(whole, parts, key, order));
    }
    for (std::size_t place = startOf(vocabulary_.keys.size()); place < whole.size(); ++place)
        facts.push_back(addsUp(place));
    path_.assume(all(facts));
}

} // namespace jhorn::heapmodel::shape
