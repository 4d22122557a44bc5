#include "heapmodel/abstraction/abstraction.hpp"
#include "heapmodel/abstraction/reference_operations.hpp"
#include "heapmodel/abstraction/signatures.hpp"
#include "heapmodel/placement/placement.hpp"
#include "ir/analysis/definitions.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

struct Context {
    const Program& program;
    References& references;
    const Signatures& signatures;
    StaticId allocations;
};

/// Makes a function with the same blocks, in which each variable has become its parts.
class Translation {
public:
    Translation(const Context& context, FunctionId id)
        : context_(context), references_(context.references), id_(id), old_(context.program.functions[id]), flow_(old_),
          values_(old_.variables.size()),
          function_{.name = old_.name, .position = old_.position, .origin = old_.origin, .synthetic = old_.synthetic} {}

    Function run() {
        findImmutableStores();
        function_.returnsValue = old_.returnsValue;
        function_.blocks.resize(old_.blocks.size());
        for (const Variable& result : declareAll(references_, unnamed(old_.results), context_.signatures.returned[id_]))
            function_.results.push_back(result.type);
        for (const BlockId id : flow_.order()) {
            const Block& block = old_.blocks[id];
            function_.blocks[id].parameters = receive(block.parameters, signatureOfBlock(id));
            here_ = {id, 1};
            for (const Statement& statement : block.statements) {
                emitAt(statement.position);
                std::visit([&](const auto& s) { translate(s); }, statement.operation);
                ++here_.step;
            }
            emitAt(block.position);
            function_.blocks[id].terminator = translateTerminator(block.terminator);
            function_.blocks[id].position = block.position;
        }
        return std::move(function_);
    }

private:
    static std::vector<Variable> unnamed(const std::vector<Type>& types) {
        std::vector<Variable> variables;
        variables.reserve(types.size());
        for (const Type type : types) variables.push_back({type});
        return variables;
    }

    void emitAt(Position position) {
        emit_.emplace(function_, function_.blocks[here_.block].statements, position);
        operations_.emplace(context_.program, references_, context_.allocations, *emit_);
    }

    Signature signatureOf(FunctionId id, const std::vector<VariableId>& variables) {
        Signature signature;
        for (const VariableId variable : variables)
            signature.push_back(references_.partsOf(id, context_.program.functions[id].operand(variable)));
        return signature;
    }

    Signature signatureOfBlock(BlockId id) {
        if (const std::span<const BlockId> from = flow_.predecessors(id); from.size() == 1)
            if (const auto* call = std::get_if<Call>(&old_.blocks[from.front()].terminator))
                return (id == call->returned ? context_.signatures.returned : context_.signatures.thrown)[call->callee];
        return signatureOf(id_, old_.blocks[id].parameters);
    }

    /// Defines the variables as new ones, which something is about to produce.
    std::vector<VariableId> receive(const std::vector<VariableId>& variables, const Signature& signature) {
        std::vector<VariableId> received;
        for (std::size_t i = 0; i < variables.size(); ++i)
            for (const Part& part : signature[i]) {
                const Variable declared = references_.declare(old_.variables[variables[i]], part, signature[i]);
                received.push_back(function_.addVariable(declared.type, declared.name));
                values_[variables[i]].parts[part] = function_.operand(received.back());
            }
        return received;
    }

    void define(VariableId variable, Scalars value) {
        for (const auto& [part, operand] : value.parts)
            if (!operand.isConstant() && function_.variables[operand.variable].name.empty())
                function_.variables[operand.variable].name = references_.declare(old_.variables[variable], part).name;
        values_[variable] = std::move(value);
    }

    [[nodiscard]] Type typeOf(const Operand& whole, const Part& part) const {
        return references_.declare({whole.type}, part).type;
    }

    Scalars read(const Operand& operand) {
        Scalars value = !operand.isConstant()       ? values_[operand.variable]
                        : operand.type == Type::Ref ? operations_->constant(operand)
                                                    : scalar(operand);
        if (operand.type == Type::Ref) value.sites = &references_.pointsTo().of(id_, operand);
        return value;
    }

    Operand valueOf(const Operand& operand) { return read(operand).value(); }

    /// An immutable field of a new object is known from its store on. Any use before that must allow for every value.
    Operand partOf(const Operand& operand, const Part& part) {
        const Type type = typeOf(operand, part);
        if (operand.isConstant()) return read(operand).get(part, type);
        if (!part.path.empty()) {
            const auto store = stores_.find({operand.variable, part.path.front()});
            if (store != stores_.end() && !dominates(flow_, store->second, here_)) return emit_->havoc(type);
        }
        return values_[operand.variable].get(part, type);
    }

    void findImmutableStores() {
        for (const BlockId id : flow_.order())
            for (Point at{id, 1}; at.step <= old_.blocks[id].statements.size(); ++at.step)
                if (const auto* store = operationAt<StoreField>(old_, at))
                    stores_.emplace(std::pair(store->object.variable, store->field), at);
    }

    /// A push of a whole array lacks the index, and holds for any.
    std::vector<Operand> pass(const std::vector<Operand>& values, const Signature& signature) {
        std::vector<Operand> passed;
        for (std::size_t i = 0; i < signature.size(); ++i)
            for (const Part& part : signature[i])
                passed.push_back(i < values.size() ? partOf(values[i], part) : emit_->havoc(Type::Int));
        return passed;
    }

    template <class Operation>
    void copy(Operation operation) {
        operation.result = receive({operation.result}, signatureOf(id_, {operation.result})).front();
        emit_->add(std::move(operation));
    }

    void translate(const Binary& s) {
        if (s.left.type != Type::Ref) return copy(Binary{s.result, s.op, valueOf(s.left), valueOf(s.right)});
        const Operand same = operations_->same(read(s.left), read(s.right));
        define(s.result, scalar(emit_->binary(Operator::Xor, same, boolean(s.op == Operator::NotEqual))));
    }

    void translate(const Convert& s) { copy(Convert{s.result, valueOf(s.value)}); }
    void translate(const Havoc& s) { copy(s); }

    void translate(const Select& s) {
        Scalars chosen;
        const Operand result = old_.operand(s.result);
        for (const Part& part : references_.partsOf(id_, result))
            chosen.parts[part] = emit_->select(typeOf(result, part), valueOf(s.condition), partOf(s.ifTrue, part),
                                               partOf(s.ifFalse, part));
        define(s.result, std::move(chosen));
    }

    void translate(const Input& s) {
        if (old_.variables[s.result].type != Type::Ref) return copy(s);
        const VariableId count = function_.addVariable(Type::Count);
        const VariableId length = function_.addVariable(Type::Int);
        emit_->add(Input{count, s.fromVerifier});
        emit_->add(Convert{length, function_.operand(count)});
        define(s.result, operations_->anyString(function_.operand(length)));
    }

    void translate(const Intrinsic& s) {
        if (s.result == none) return;
        const Type type = old_.variables[s.result].type;
        std::vector<Scalars> arguments;
        std::vector<Operand> numbers;
        for (const Operand& argument : s.arguments) {
            arguments.push_back(read(argument));
            if (argument.type != Type::Ref) numbers.push_back(arguments.back().value());
        }
        if (type != Type::Ref && numbers.size() == arguments.size()) return copy(Intrinsic{s.result, s.op, numbers});
        define(s.result, operations_->intrinsic(s.op, arguments, type));
    }

    void translate(const New& s) {
        const SiteId site = references_.pointsTo().of(id_, old_.operand(s.result)).front();
        define(s.result, operations_->allocate(site, s.length ? valueOf(*s.length) : constant(Type::Int, 0)));
    }

    void translate(const Length& s) { define(s.result, scalar(read(s.object).length())); }

    void translate(const InstanceOf& s) {
        const Scalars object = read(s.object);
        const Sites passing = references_.pointsTo().instancesAmong(*object.sites, s.type, s.exact);
        define(s.result, scalar(operations_->comesFrom(object, passing)));
    }

    static Part inField(FieldId field, Part part) {
        part.path.insert(part.path.begin(), field);
        return part;
    }

    void translate(const LoadField& s) {
        Scalars loaded;
        const Operand result = old_.operand(s.result);
        for (const Part& part : references_.partsOf(id_, result))
            loaded.parts[part] = part.path.size() < deepestImmutable ? partOf(s.object, inField(s.field, part))
                                                                     : emit_->havoc(typeOf(result, part));
        define(s.result, std::move(loaded));
    }

    void translate(const StoreField& s) {
        for (const Part& part : references_.partsOf(id_, s.value))
            values_[s.object.variable].parts[inField(s.field, part)] = partOf(s.value, part);
    }

    void translate(const Pull& s) {
        std::vector<Operand> keys = pass(s.keys, context_.signatures.keys[s.layout]);
        emit_->add(Pull{s.layout, std::move(keys), receive(s.results, context_.signatures.columns[s.layout])});
    }

    void translate(const Push& s) {
        emit_->add(Push{s.layout, pass(s.keys, context_.signatures.keys[s.layout]),
                        pass(s.values, context_.signatures.columns[s.layout])});
    }

    /// Placement has replaced all other accesses.
    void translate(const auto& /*access*/) { throw InternalError(old_.name + " has an access without pull and push"); }

    Terminator translateTerminator(Terminator terminator) {
        forEachEdge(terminator,
                    [&](Edge& edge) { edge.arguments = pass(edge.arguments, signatureOfBlock(edge.target)); });
        std::visit(Match{
                       [&](Branch& t) { t.condition = valueOf(t.condition); },
                       [&](Call& t) {
                           t.arguments = pass(t.arguments,
                                              signatureOf(t.callee, context_.program.functions[t.callee].parameters()));
                       },
                       [&](Return& t) { t.values = pass(t.values, context_.signatures.returned[id_]); },
                       [&](Throw& t) { t.values = pass(t.values, context_.signatures.thrown[id_]); },
                       [](Fail& t) { t.shown.clear(); },
                       [](auto&) {},
                   },
                   terminator);
        return terminator;
    }

    const Context& context_;
    References& references_;
    FunctionId id_;
    const Function& old_;
    ControlFlow flow_;
    std::map<std::pair<VariableId, FieldId>, Point> stores_;
    std::vector<Scalars> values_; ///< By old variable.

    Function function_;
    Point here_;
    std::optional<Emitter> emit_;
    std::optional<ReferenceOperations> operations_;
};

} // namespace

void replaceReferences(Program& program, Model model) {
    program.statics = {{"#allocations", Type::Count}};
    References references(program, model);
    const Signatures signatures(program, references, model);
    const Context context{program, references, signatures, 0};

    std::vector<Function> functions;
    functions.reserve(program.functions.size());
    for (FunctionId id = 0; id < program.functions.size(); ++id) functions.push_back(Translation(context, id).run());
    program.functions = std::move(functions);
    for (LayoutId id = 0; id < program.layouts.size(); ++id) {
        Layout& layout = program.layouts[id];
        layout.keys = declareAll(references, layout.keys, signatures.keys[id]);
        layout.columns = declareAll(references, layout.columns, signatures.columns[id]);
        layout.fields.clear();
    }
}

} // namespace jhorn::heapmodel
