#include "random_heaps.hpp"

#include "ir/interpreter/interpreter.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

constexpr std::size_t mostObjects = 12;

/// It has a subclass, and no code makes one.
bool seemsAbstract(const ir::Program& program, ir::ClassId type) {
    if (std::ranges::count(program.classes, type, &ir::Class::superclass) == 0) return false;
    for (const ir::Function& function : program.functions)
        for (const ir::Block& block : function.blocks)
            for (const ir::Statement& statement : block.statements)
                if (const auto* made = std::get_if<ir::New>(&statement.operation);
                    made != nullptr && made->type == type)
                    return false;
    return true;
}

/// Makes the heap, and at the same time the code that makes it.
class HeapMaker {
public:
    HeapMaker(const Declarations& declarations, std::mt19937& random) : declarations_(declarations), random_(random) {
        entry.addBlock();
    }

    /// Zero only if it may be null, or no object of that class can be made.
    ir::Bits valueOf(ir::Type type, ir::ClassId declared, bool mayBeNull = true);
    ir::Bits newObject(ir::ClassId declared, bool isBlank = false);
    void makeStatics();
    [[nodiscard]] ir::Operand operand(ir::Type type, ir::Bits value) const {
        return type == ir::Type::Ref && variables_.contains(value) ? entry.operand(variables_.at(value))
                                                                   : ir::constant(type, value);
    }

    ConcreteHeap heap;
    ir::Function entry;

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    void emit(ir::Operation operation) { entry.blocks.front().statements.push_back({std::move(operation), {}}); }

    const Declarations& declarations_;
    const ir::Program& program_ = declarations_.program;
    std::mt19937& random_;
    /// In some heaps nothing is shared, in others much; some are full of nulls.
    std::size_t sharing_ = below(3) * 15;
    std::size_t nulls_ = 5 + below(3) * 15;
    std::map<ir::Bits, ir::VariableId> variables_;
};

ir::Bits HeapMaker::newObject(ir::ClassId declared, bool isBlank) {
    std::vector<ir::ClassId> types;
    for (ir::ClassId type = 0; type < program_.classes.size(); ++type) {
        const ir::Class& candidate = program_.classes[type];
        const bool isUsers =
            candidate.origin == ir::Origin::User && candidate.superclass != ir::none && !seemsAbstract(program_, type);
        if (type == declared ? isUsers || candidate.elementType
                             : isUsers && !isBlank && declarations_.isSubtype(type, declared))
            types.push_back(type);
    }
    if (types.empty()) return 0;
    const ir::ClassId type = types[below(types.size())];
    const ir::Class& chosen = program_.classes[type];
    const auto object = static_cast<ir::Bits>(1 + program_.strings.size() + heap.objects.size());
    heap.objects[object].type = type;
    variables_[object] = entry.addVariable(ir::Type::Ref);
    const ir::Operand self = operand(ir::Type::Ref, object);
    if (chosen.elementType) {
        const auto length = static_cast<ir::Bits>(below(7));
        emit(ir::New{self.variable, type, ir::constant(ir::Type::Int, length)});
        for (ir::Bits index = 0; index < length; ++index) {
            const ir::Bits value = heap.objects[object].values[index] =
                valueOf(*chosen.elementType, chosen.elementClass);
            emit(ir::StoreElement{self, ir::constant(ir::Type::Int, index), *chosen.elementType,
                                  operand(*chosen.elementType, value)});
        }
        return object;
    }
    emit(ir::New{self.variable, type, std::nullopt});
    for (const ir::FieldId field : declarations_.fieldsOf(type)) {
        const ir::Type fieldType = program_.fields[field].type;
        const ir::Bits value = isBlank ? 0 : valueOf(fieldType, declarations_.code.fields[field].declaredClass);
        heap.objects[object].values[field] = value;
        emit(ir::StoreField{self, field, operand(fieldType, value)});
    }
    return object;
}

ir::Bits HeapMaker::valueOf(ir::Type type, ir::ClassId declared, bool mayBeNull) {
    if (type == ir::Type::Int || type == ir::Type::Long)
        return static_cast<ir::Bits>(below(below(2) == 0 ? 4 : 10)) - 1;
    if (type != ir::Type::Ref) return ir::isFloating(type) ? 0 : static_cast<ir::Bits>(below(2));
    const std::size_t roll = below(100);
    if (mayBeNull && (roll < nulls_ || heap.objects.size() >= mostObjects + below(8))) return 0;
    if (declared == program_.stringClass) return program_.strings.empty() ? 0 : 1;
    std::vector<ir::Bits> known;
    for (const auto& [reference, object] : heap.objects)
        if (declarations_.isSubtype(object.type, declared)) known.push_back(reference);
    const bool isEnum = declarations_.constantCount(declared) != 0;
    return !known.empty() && (isEnum || roll >= 100 - sharing_) ? known[below(known.size())] : newObject(declared);
}

void HeapMaker::makeStatics() {
    std::map<ir::StaticId, ir::Bits> constants;
    for (ir::StaticId variable = 0; variable < program_.statics.size(); ++variable)
        if (const FinalValue& known = declarations_.finalValue(variable); known.kind == FinalValue::Kind::OwnObject)
            constants[variable] = newObject(known.type, true);
    for (ir::StaticId variable = 0; variable < program_.statics.size(); ++variable) {
        const ir::Member& member = declarations_.code.statics[variable];
        const ir::Type type = program_.statics[variable].type;
        const FinalValue& known = declarations_.finalValue(variable);
        ir::Bits value = 0;
        if (member.constant)
            value = *member.constant;
        else if (known.kind == FinalValue::Kind::OwnObject)
            value = constants.at(variable);
        else if (known.kind != FinalValue::Kind::Null)
            value = valueOf(type, member.declaredClass, !member.isFinal);
        heap.statics.push_back(value);
        emit(ir::StoreStatic{variable, operand(type, value)});
    }
}

/// A block that loads all statics and halts. Its first variable is the result, if it has one.
ir::BlockId addEnd(const ir::Program& program, ir::Function& entry, const std::vector<ir::Type>& results) {
    const ir::BlockId end = entry.addBlock();
    for (const ir::Type type : results) entry.blocks[end].parameters.push_back(entry.addVariable(type));
    for (ir::StaticId variable = 0; variable < program.statics.size(); ++variable)
        entry.blocks[end].statements.push_back(
            {ir::LoadStatic{entry.addVariable(program.statics[variable].type), variable}, {}});
    return end;
}

void copyObject(const Declarations& declarations, const ir::Heap& heap, ir::Bits reference, ConcreteHeap& copy) {
    if (reference <= std::ssize(declarations.program.strings) || copy.objects.contains(reference)) return;
    ConcreteObject& object = copy.objects[reference] = {heap.classOf(reference)};
    if (const std::optional<ir::Type> element = declarations.program.classes[object.type].elementType) {
        for (ir::Bits index = 0; index < heap.length(reference); ++index) {
            object.values[index] = heap.load(reference, index);
            if (element == ir::Type::Ref) copyObject(declarations, heap, object.values[index], copy);
        }
    }
    for (const ir::FieldId field : declarations.fieldsOf(object.type)) {
        object.values[field] = heap.loadField(reference, field);
        if (declarations.program.fields[field].type == ir::Type::Ref)
            copyObject(declarations, heap, object.values[field], copy);
    }
}

void readEnd(const Declarations& declarations, const ir::Interpreter& machine, ConcreteRun& run) {
    const auto take = [&](ir::VariableId variable) {
        const ir::Operand operand = machine.function().operand(variable);
        if (operand.type == ir::Type::Ref) copyObject(declarations, machine.heap(), machine.read(operand), run.after);
        return machine.read(operand);
    };
    for (const ir::VariableId result : machine.block().parameters) run.result = take(result);
    for (const ir::Statement& load : machine.block().statements)
        run.after.statics.push_back(take(std::get<ir::LoadStatic>(load.operation).result));
    for (const auto& [reference, object] : run.before.objects)
        copyObject(declarations, machine.heap(), reference, run.after);
}

} // namespace

std::optional<ConcreteRun> runOnRandomHeap(const Declarations& declarations, ir::Program& program,
                                           ir::FunctionId function, std::mt19937& random) {
    const ir::Function& callee = declarations.program.functions[function];
    const ir::Method& method = declarations.code.methods[function];
    HeapMaker maker(declarations, random);
    maker.makeStatics();
    ConcreteRun run{.arguments = std::vector<ir::Bits>(callee.parameters().size())};
    const bool constructs = method.name == "<init>";
    for (std::size_t index = constructs ? 1 : 0; index < run.arguments.size(); ++index)
        run.arguments[index] = maker.valueOf(callee.variables[callee.parameters()[index]].type,
                                             method.parameterClasses[index], index > 0 || !callee.hasReceiver);
    if (constructs) run.arguments.front() = maker.newObject(method.owner, true);
    if (callee.hasReceiver && run.arguments.front() == 0) return std::nullopt;
    run.before = maker.heap;

    ir::Call call{
        function, {}, addEnd(program, maker.entry, callee.results), addEnd(program, maker.entry, {ir::Type::Ref})};
    for (std::size_t index = 0; index < run.arguments.size(); ++index)
        call.arguments.push_back(
            maker.operand(callee.variables[callee.parameters()[index]].type, run.arguments[index]));
    maker.entry.blocks.front().terminator = call;
    program.entry = declarations.program.functions.size();
    program.functions.resize(program.entry + 1);
    const ir::Function& entry = program.functions.back() = std::move(maker.entry);

    ir::Interpreter machine(program);
    ir::HintedInputs inputs({});
    run.ending = machine.execute(inputs, {.limits = {.steps = 3000}}).ending;
    run.cameBack = run.ending == ir::Ending::Halted && &machine.function() == &entry;
    run.threw = &machine.block() == &entry.blocks[call.threw];
    if (run.cameBack) readEnd(declarations, machine, run);
    return run;
}

} // namespace jhorn::heapmodel::contracts
