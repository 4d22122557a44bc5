// An observer sees no blocks, so each of the user's announces its end by printing nothing on a stream of its own. In
// SSA form, all that the block computed can still be read then.
#include "cli/trace.hpp"

#include "cli/report/layout.hpp"
#include "ir/interpreter/interpreter.hpp"
#include "ir/interpreter/java_text.hpp"
#include "ir/traversal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace jhorn::cli {
namespace {

using namespace ir;

constexpr int announcements = 3;
// An event is the start of a block, a statement or a terminator.
constexpr std::uint64_t firstEventsTold = 400;
constexpr std::uint64_t lastEventsTold = 600;
/// A loop on one line must not make one endless step.
constexpr std::size_t longestStep = 100;

bool isUsers(const Function& function) {
    return function.origin == Origin::User && !function.synthetic;
}

bool isSourceName(std::string_view name) {
    return !name.empty() && name.find_first_of("$#<") == std::string_view::npos;
}

void announceBlocks(Program& program) {
    for (Function& function : program.functions) {
        if (!isUsers(function)) continue;
        for (Block& block : function.blocks)
            block.statements.push_back(
                {Intrinsic{none, IntrinsicOp::Print, {constant(Type::Int, announcements), null}}});
    }
}

/// Runs a program whose blocks announce themselves.
class BlockObserver : public Observer {
public:
    explicit BlockObserver(const Program& program) : interpreter_(program) {}

    void follow(const Run& run) {
        HintedInputs inputs(run.inputValues());
        // The announcements double the steps at most. The run was made once, so it needs no other limit.
        interpreter_.execute(inputs, {.limits = {.steps = 2 * run.usage.steps + lastEventsTold}, .observer = this});
    }

    void printed(int stream, std::u16string_view /*text*/) override {
        if (stream == announcements) ran(interpreter_.function(), interpreter_.block());
    }

protected:
    /// Its terminator is yet to come.
    virtual void ran(const Function& function, const Block& block) = 0;
    [[nodiscard]] const Interpreter& interpreter() const { return interpreter_; }

private:
    Interpreter interpreter_;
};

class EventCounter : public BlockObserver {
public:
    using BlockObserver::BlockObserver;
    std::uint64_t events = 0;

private:
    void ran(const Function& /*function*/, const Block& block) override { events += block.statements.size() + 2; }
};

class Narrator : public BlockObserver {
public:
    Narrator(const Program& program, std::uint64_t events)
        : BlockObserver(program), program_(program), events_(events) {
        for (FieldId id = 0; id < program.fields.size(); ++id)
            if (program.fields[id].name == "name" && program.classes[program.fields[id].owner].name == "java.lang.Enum")
                constantName_ = id;
    }

    Trace trace;

private:
    struct Frame {
        /// By name, so that only changes are told.
        std::map<std::string, std::string> toldValues;
        const Block* lastBlock = nullptr;
        // At its start.
        std::size_t steps = 0;
        std::size_t objects = 0;
    };

    void ran(const Function& function, const Block& block) override {
        if (&block == function.blocks.data())
            frames_.push_back({.steps = trace.size(), .objects = objectNumbers_.size()});
        const Block* previous = std::exchange(frames_.back().lastBlock, &block);
        if (isTold()) tellStart(function, block, previous);
        for (const Statement& statement : block.statements)
            if (isTold()) tell(statement);
        if (isTold()) tellEnd(block);
        const bool returns = std::holds_alternative<Return>(block.terminator);
        if (returns && initialisesEnum(function)) forget(frames_.back());
        if (returns || std::holds_alternative<Throw>(block.terminator)) frames_.pop_back();
    }

    [[nodiscard]] bool isEnum(ClassId type) const {
        return constantName_ != none && program_.isSubtype(type, program_.fields[constantName_].owner);
    }

    [[nodiscard]] bool initialisesEnum(const Function& function) const {
        if (!function.name.ends_with(".<clinit>")) return false;
        for (ClassId type = 0; type < program_.classes.size(); ++type)
            if (isEnum(type) && function.name == program_.classes[type].simpleName + ".<clinit>") return true;
        return false;
    }

    /// The making of an enum's constants would crowd out the steps that matter.
    void forget(const Frame& frame) {
        const auto hasPlace = [](const TraceStep& step) { return step.place.line != 0; };
        trace.erase(std::remove_if(trace.begin() + frame.steps, trace.end(), hasPlace), trace.end());
        std::erase_if(objectNumbers_, [&](const auto& entry) { return entry.second > frame.objects; });
    }

    /// Counts one more event.
    bool isTold() {
        ++event_;
        if (event_ <= firstEventsTold || event_ + lastEventsTold > events_) return true;
        if (event_ == firstEventsTold + 1) trace.push_back({.text = "The middle of this long run is left out."});
        frames_.back().toldValues.clear();
        return false;
    }

    void tellStart(const Function& function, const Block& block, const Block* previous) {
        Position position = block.statements.size() > 1 ? block.statements.front().position : block.position;
        if (previous == nullptr) {
            position = function.position;
            stepTo(position, true);
            tell(position, "enters " + function.name);
            // The entry passes null to a `main` that never looks at its arguments.
            if (frames_.size() == 1 && function.name.ends_with(".main")) return;
        } else if (const auto* call = std::get_if<Call>(&previous->terminator)) {
            position = previous->position;
            const Function& callee = program_.functions[call->callee];
            const bool givesNumber = block.parameters.size() == 1 && valueOf(block.parameters[0]).type != Type::Ref;
            if (givesNumber && callee.origin == Origin::Library && !callee.synthetic &&
                nameOf(block.parameters[0]).empty())
                tell(position, fmt::format("{} gives {}", callee.name, show(valueOf(block.parameters[0]))));
        }
        for (const VariableId parameter : block.parameters) tellValue(position, parameter);
    }

    void tell(const Statement& statement) {
        const Position position = statement.position;
        stepTo(position);
        if (const auto* field = std::get_if<StoreField>(&statement.operation)) {
            const std::string& name = program_.fields[field->field].name;
            if (isSourceName(name))
                tell(position, fmt::format("{}.{} = {}", show(field->object), name, show(field->value)));
        } else if (const auto* cell = std::get_if<StoreElement>(&statement.operation)) {
            tell(position,
                 fmt::format("element {} of {} = {}", show(cell->index), show(cell->array), show(cell->value)));
        } else if (const auto* global = std::get_if<StoreStatic>(&statement.operation)) {
            const std::string& name = program_.statics[global->variable].name;
            if (isSourceName(name)) tell(position, fmt::format("{} = {}", name, show(global->value)));
        } else if (const auto* input = std::get_if<Input>(&statement.operation)) {
            if (nameOf(input->result).empty()) tell(position, "draws " + show(valueOf(input->result)));
        }
        for (const VariableId result : resultsOf(statement.operation)) tellValue(position, result);
    }

    void tellEnd(const Block& block) {
        if (std::holds_alternative<Jump>(block.terminator)) return;
        stepTo(block.position);
        if (const auto* thrown = std::get_if<Throw>(&block.terminator))
            tell(block.position, "throws " + show(thrown->values.front()));
        const auto* returned = std::get_if<Return>(&block.terminator);
        if (returned != nullptr && !returned->values.empty())
            tell(block.position, "returns " + show(returned->values.front()));
    }

    void tellValue(Position position, VariableId variable) {
        const std::string name = nameOf(variable);
        if (name.empty()) return;
        const std::string value = show(valueOf(variable));
        if (std::exchange(frames_.back().toldValues[name], value) != value) tell(position, name + " is " + value);
    }

    void tell(Position position, const std::string& effect) {
        if (!stepTo(position, !trace.empty() && trace.back().text.size() > longestStep)) return;
        trace.back().text += (trace.back().text.empty() ? "" : ", ") + effect;
    }

    /// Starts a step unless the last one is on this line. False if the position is none of the user's.
    bool stepTo(Position position, bool always = false) {
        Place place = placeOf(program_.files, position);
        if (place.line == 0) return false;
        const std::size_t depth = frames_.size() - 1;
        const TraceStep* last = trace.empty() || always ? nullptr : &trace.back();
        if (last == nullptr || last->depth != depth || last->place.line != place.line || last->place.file != place.file)
            trace.push_back({std::move(place), "", depth});
        return true;
    }

    [[nodiscard]] Operand valueOf(VariableId variable) const { return interpreter().function().operand(variable); }

    /// Empty if the source has no name for it.
    [[nodiscard]] std::string nameOf(VariableId variable) const {
        std::string name = interpreter().function().variables[variable].name;
        std::erase(name, '\'');
        return isSourceName(name) ? name : "";
    }

    std::string show(const Operand& operand) { return show(operand.type, interpreter().read(operand)); }

    std::string show(Type type, Bits value) {
        if (type != Type::Ref) return type == Type::Char ? javaLiteral(type, value) : printValue(type, value);
        if (value == 0) return "null";
        const Heap& heap = interpreter().heap();
        if (heap.classOf(value) == program_.stringClass) return excerpt(quote(heap.text(value).substr(0, 200)));
        const Class& of = program_.classes[heap.classOf(value)];
        const bool isBox = of.name.starts_with("java.lang.") && of.fields.size() == 1 &&
                           program_.fields[of.fields[0]].name == "value" &&
                           program_.fields[of.fields[0]].type != Type::Ref;
        if (isBox) return show(program_.fields[of.fields[0]].type, heap.loadField(value, of.fields[0]));
        std::string name = of.simpleName.empty() ? of.name : of.simpleName;
        if (isEnum(heap.classOf(value)) && heap.loadField(value, constantName_) != 0)
            return toUtf8(heap.text(heap.loadField(value, constantName_)));
        if (of.elementType) name.insert(name.find('[') + 1, std::to_string(heap.length(value)));
        return fmt::format("{}#{}", name, objectNumbers_.try_emplace(value, objectNumbers_.size() + 1).first->second);
    }

    const Program& program_;
    std::uint64_t events_;
    std::uint64_t event_ = 0;
    FieldId constantName_ = none; ///< The field `name` of Enum.
    std::vector<Frame> frames_;
    std::map<Bits, std::size_t> objectNumbers_;
};

} // namespace

Trace traceOf(Program program, const Run& run) {
    announceBlocks(program);
    EventCounter counter(program);
    counter.follow(run);
    Narrator narrator(program, counter.events);
    narrator.follow(run);
    return std::move(narrator.trace);
}

} // namespace jhorn::cli
