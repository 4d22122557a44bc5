#include "heapmodel/shape/transfer.hpp"

#include "heapmodel/shape/answers.hpp"
#include "heapmodel/shape/probes.hpp"
#include "heapmodel/shape/snapshots.hpp"
#include "heapmodel/shape/unfolding.hpp"
#include "ir/arithmetic.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <iterator>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

Paths flatMap(Paths paths, const std::function<Paths(Path)>& next) {
    Paths all;
    for (Path& path : paths) std::ranges::move(next(std::move(path)), std::back_inserter(all));
    return all;
}

/// Tests of flags, and of a node's number against itself, must steer, or impossible heaps would arise.
std::optional<bool> decide(const Binary& test) {
    if (test.left.isConstant() && test.right.isConstant())
        return evaluate(test.op, test.left.type, test.left.bits, test.right.bits) != 0;
    if (isComparison(test.op) && isIntegral(test.left.type) && sameValue(test.left, test.right))
        return evaluate(test.op, test.left.type, 0, 0) != 0;
    return std::nullopt;
}

bool isObject(Path& path, Value value) {
    const Summary* summary = path.heap.summaryAt(value);
    return value.isInHeap() && (summary == nullptr || std::ranges::all_of(summary->grammar.roots, isPattern));
}

} // namespace

/// A reference that only the heap has is null in the output, where nothing looks at it.
Operand Transfer::operandOf(const Path& path, const Operand& operand) {
    if (operand.isConstant()) return operand;
    const auto entry = path.operands.find(operand.variable);
    return entry == path.operands.end() ? null : entry->second;
}

Value Transfer::valueOf(const Path& path, const Operand& operand) {
    const auto entry = path.heap.roots.find(operand.variable);
    if (entry != path.heap.roots.end()) return entry->second;
    return operand == null ? Value() : foreign;
}

void Transfer::bind(Path& path, VariableId variable, const Operand& operand, Value value) const {
    const bool followed = follows(function_.operand(variable));
    if (followed) path.heap.roots[variable] = value;
    if (!followed || vocabulary_.keepsObjects()) path.operands[variable] = operand;
}

void Transfer::confirmProbe(Path& path, VariableId variable) const {
    if (id_ == context_.program.entry) confirmProbes(path, variable);
}

void Transfer::copy(Path& path, Operation operation) const {
    forEachOperand(operation, [&](Operand& operand) { operand = operandOf(path, operand); });
    if (const auto* binary = std::get_if<Binary>(&operation);
        binary && function_.variables[binary->result].type == Type::Bool)
        if (const std::optional<bool> truth = decide(*binary)) return bind(path, binary->result, boolean(*truth));
    for (VariableId& result : resultsOf(operation)) {
        const VariableId old = result;
        result = path.output->addVariable(function_.variables[old].type, function_.variables[old].name);
        bind(path, old, path.output->operand(result));
    }
    path.emit().add(std::move(operation));
}

void Transfer::copyIfReal(Path& path, const Operation& operation) const {
    if (vocabulary_.keepsObjects()) copy(path, operation);
}

Paths Transfer::onNode(Path path, const Operand& object, const Operation& operation,
                       const std::function<Paths(Path, Value)>& visit) const {
    const Value before = valueOf(path, object);
    return flatMap(unfold(std::move(path), before), [&](Path next) {
        const Value value = valueOf(next, object);
        if (value.isInHeap()) return visit(std::move(next), value);
        // Every other operation is guarded against null, so no run gets here with it.
        if (value == Value() && !std::holds_alternative<InstanceOf>(operation)) return Paths();
        copy(next, operation);
        return only(std::move(next));
    });
}

Paths Transfer::allocate(Path path, const New& allocation) const {
    Node node{allocation.type};
    for (const FieldId field : vocabulary_.fieldsOf(allocation.type)) {
        const FieldRole role = vocabulary_.roleOf(field);
        if (role <= FieldRole::Back) node.links[field] = {};
        if (role == FieldRole::Flag) node.flags[field] = 0;
        if (role == FieldRole::Number) node.numbers[field] = constant(context_.program.fields[field].type, 0);
    }
    copyIfReal(path, allocation);
    path.heap.roots[allocation.result] = rootOf(path.heap.add(std::move(node)));
    return only(std::move(path));
}

Paths Transfer::load(Path path, Value object, const LoadField& load) const {
    const Node& node = *path.heap.nodeAt(object);
    const Field& field = context_.program.fields[load.field];
    if (!context_.program.isSubtype(node.type, field.owner)) return {};
    const FieldRole role = vocabulary_.roleOf(load.field);
    if (role == FieldRole::Flag || role == FieldRole::Number) {
        bind(path, load.result,
             role == FieldRole::Flag ? constant(field.type, node.flags.at(load.field)) : node.numbers.at(load.field));
        return only(std::move(path));
    }
    bind(path, load.result, null);
    copyIfReal(path, load);
    if (role == FieldRole::Other) return only(std::move(path));

    const Value target = node.links.at(load.field);
    Paths paths = target.kind == Value::Kind::Last ? separateLast(std::move(path), target.cell) : only(std::move(path));
    for (Path& next : paths)
        if (follows(function_.operand(load.result)))
            next.heap.roots[load.result] = next.heap.nodeAt(object)->links.at(load.field);
    return paths;
}

Paths Transfer::store(Path path, Value object, const StoreField& store) const {
    Node& node = *path.heap.nodeAt(object);
    if (!context_.program.isSubtype(node.type, context_.program.fields[store.field].owner)) return {};
    const FieldRole role = vocabulary_.roleOf(store.field);
    if (role <= FieldRole::Back) node.links[store.field] = valueOf(path, store.value);
    if (role == FieldRole::Flag) node.flags[store.field] = store.value.bits;
    if (role == FieldRole::Number) node.numbers[store.field] = operandOf(path, store.value);
    copyIfReal(path, store);
    return only(std::move(path));
}

Paths Transfer::compare(Path path, const Binary& comparison) const {
    const Value left = valueOf(path, comparison.left);
    const Value right = valueOf(path, comparison.right);
    const bool same = left == right && left != foreign;
    if (same || isObject(path, left) || isObject(path, right)) {
        bind(path, comparison.result, boolean(same == (comparison.op == Operator::Equal)));
        return only(std::move(path));
    }
    if (left.isInHeap() || right.isInHeap())
        return flatMap(settle(std::move(path), left.isInHeap() ? left : right),
                       [&](Path next) { return compare(std::move(next), comparison); });
    copy(path, comparison);
    return only(std::move(path));
}

Paths Transfer::select(Path path, const Select& select) const {
    Paths paths = only(path.branch(operandOf(path, select.condition)));
    paths.push_back(std::move(path));
    for (const auto& [next, chosen] : {std::pair(&paths.front(), select.ifFalse), {&paths.back(), select.ifTrue}})
        bind(*next, select.result, operandOf(*next, chosen), valueOf(*next, chosen));
    return paths;
}

Paths Transfer::ask(Path path, const Query& query) const {
    const Value root = valueOf(path, query.root);
    if (query.kind == Query::Kind::Snapshot) {
        takeSnapshot(path, root);
    } else {
        const std::optional<Operand> known =
            answer(path, query, root, operandOf(path, query.value), id_ == context_.program.entry);
        bind(path, query.result, known ? *known : path.emit().havoc(function_.variables[query.result].type));
    }
    return only(std::move(path));
}

Paths Transfer::execute(Path path, const Statement& statement) const {
    path.position = statement.position;
    const Operation& operation = statement.operation;
    const auto plain = [&] {
        copy(path, operation);
        return only(std::move(path));
    };
    const auto withNode = [&](const Operand& object, const std::function<Paths(Path, Value)>& visit) {
        return follows(object) ? onNode(std::move(path), object, operation, visit) : plain();
    };
    const auto withClass = [&](const Operand& object, VariableId result,
                               const std::function<Operand(ClassId)>& decide) {
        return withNode(object, [&](Path next, Value node) {
            bind(next, result, decide(next.heap.nodeAt(node)->type));
            return only(std::move(next));
        });
    };
    Paths paths = std::visit(
        Match{
            [&](const New& s) { return vocabulary_.follows(s.type) ? allocate(std::move(path), s) : plain(); },
            [&](const LoadField& s) {
                return withNode(s.object, [&](Path next, Value node) { return load(std::move(next), node, s); });
            },
            [&](const StoreField& s) {
                return withNode(s.object, [&](Path next, Value node) { return store(std::move(next), node, s); });
            },
            [&](const Binary& s) {
                return follows(s.left) || follows(s.right) ? compare(std::move(path), s) : plain();
            },
            [&](const Select& s) {
                return follows(function_.operand(s.result)) ? select(std::move(path), s) : plain();
            },
            [&](const Query& s) { return ask(std::move(path), s); },
            [&](const InstanceOf& s) {
                return withClass(s.object, s.result, [&](ClassId type) {
                    return boolean(s.exact ? type == s.type : context_.program.isSubtype(type, s.type));
                });
            },
            [&](const auto&) {
                bool touchesHeap = false;
                forEachOperand(operation, [&](const Operand& operand) {
                    touchesHeap = touchesHeap || valueOf(path, operand).isInHeap();
                });
                const auto* intrinsic = std::get_if<Intrinsic>(&operation);
                if (!touchesHeap || (intrinsic != nullptr && isOutput(intrinsic->op))) return plain();
                if (intrinsic != nullptr && intrinsic->op == IntrinsicOp::ClassOf)
                    return withClass(intrinsic->arguments[0], intrinsic->result,
                                     [](ClassId type) { return constant(Type::Int, type); });
                path.end(Unsupported{"the shape model does not follow linked objects into arrays"});
                return Paths();
            },
        },
        operation);
    for (Path& next : paths)
        for (const VariableId result : resultsOf(operation)) confirmProbe(next, result);
    return paths;
}

} // namespace jhorn::heapmodel::shape
