// The harness is a loop that lets an input choose the next step. The objects that the client holds are kept in one
// linked list for each type, and an argument is picked by a walk that inputs steer, so there is no bound on the number
// of objects and any of them may alias. A step whose arguments do not exist yet is skipped. Everywhere, the input 0 or
// false means "stop" or "the simplest", which is what a counterexample shrinks towards.
//
// Each step is noted before it is taken, in the form that ir/interpreter/client.hpp turns into Java statements.
// The harness's own names begin with `$`, so they hide none of the user's.
#include "frontend/harness/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

namespace jhorn::frontend::harness {
namespace {

using Source = Argument::Source;

/// In the order of `TypeKind`.
constexpr std::array inputs{"inputBoolean()", "inputByte()", "inputShort()", "inputChar()",
                            "inputInt()",     "inputLong()", "inputFloat()", "inputDouble()"};

/// The first alternative is also the default, so it comes last and needs no test.
std::string ifChosen(std::size_t alternative) {
    return alternative > 0 ? fmt::format("if (choice == {}) ", alternative) : "";
}

/// An argument of `clientStep`. An array alone would be taken for the list of all values.
std::string notedValue(const Type* type, std::size_t number) {
    return fmt::format(", {}${}", type->kind == TypeKind::Array ? "(java.lang.Object) " : "", number);
}

class Writer {
public:
    Writer(const Plan& plan, ClientTypes& types, bool exceptionsFail)
        : plan_(plan), types_(types), exceptionsFail_(exceptionsFail) {
        for (const Step& step : plan.firstSteps) noteDeclared(step.declared);
        for (const Step& step : plan.steps) noteDeclared(step.declared);
        for (const Supply& supply : plan.supplies) {
            for (const Maker& maker : supply.makers) {
                noteDeclared(maker.create.declared);
                hasCallbacks_ |= !maker.callbacks.empty();
                for (const Callback& callback : maker.callbacks) {
                    for (const Type* parameter : callback.declared.parameters) noteDeclared(parameter);
                }
            }
        }
    }

    std::string write() {
        if (!types_.package().empty()) line("package {};", types_.package());
        line("import static jhorn.internal.Native.*;");
        line("final class {} {{", harnessClass);
        writeEntry();
        writeWrapperTest();
        for (std::size_t i = 0; i < plan_.supplies.size(); ++i) writeSupply(i);
        line("}}");
        return std::move(text_);
    }

private:
    template <typename... Values>
    void line(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
        text_ += '\n';
    }

    std::string name(const Type* type) { return types_.name(type); }

    // The loop

    void writeEntry() {
        const bool isSettingUp = !plan_.lastSteps.empty();
        line("static void {}() {{", harnessMethod);
        if (!plan_.firstSteps.empty()) {
            line("int first = inputInt();");
            for (std::size_t i = 0; i < plan_.firstSteps.size(); ++i)
                line("if (first == {}) {{ if (!$first{}()) return; }} else", i + 1, i);
            line("return;");
        }
        if (isSettingUp && !plan_.steps.empty()) {
            line("ignoreFailures(true); $act(); ignoreFailures(false);");
        } else if (!isSettingUp) {
            line("$act();");
        }
        if (plan_.lastSteps.size() > 1) line("int choice = inputInt();");
        for (std::size_t i = plan_.lastSteps.size(); i-- > 0;) {
            line("{}{{ $last{}(); return; }}", ifChosen(i), i);
        }
        line("}}");
        if (hasCallbacks_) line("static boolean $escaped;");

        line("static void $act() {{");
        line("while (true) switch (inputInt()) {{");
        for (std::size_t i = 0; i < plan_.steps.size(); ++i) line("case {}: $step{}(); break;", i + 1, i);
        line("default: return;");
        line("}} }}");
        writeFirstSteps();
        writeSteps("$step", plan_.steps, !isSettingUp);
        writeSteps("$last", plan_.lastSteps, true);
    }

    /// Each says whether it gave an object. If not, the run ends, so that no invariant has to speak of that case.
    void writeFirstSteps() {
        for (std::size_t i = 0; i < plan_.firstSteps.size(); ++i) {
            const Step& step = plan_.firstSteps[i];
            line("static boolean $first{}() {{", i);
            writeStep(step, 0, "return false;");
            if (step.result) writeKeeping(step.result, "$result");
            line("return {}; }}", step.result != nullptr);
        }
    }

    void writeSteps(std::string_view prefix, const std::vector<Step>& steps, bool failuresCount) {
        for (std::size_t i = 0; i < steps.size(); ++i) {
            line("static void {}{}() {{", prefix, i);
            Step step = steps[i];
            step.isChecked &= failuresCount;
            writeStep(step, 0, "return;");
            if (step.result) writeKeeping(step.result, "$result");
            line("}}");
        }
    }

    // Steps

    /// Leaves an object in `$result`. The first arguments may be `given` already; `skip` abandons the step.
    void writeStep(const Step& step, std::size_t given, std::string_view skip, std::string_view body = "",
                   std::string_view notedBody = "") {
        std::string values;
        for (std::size_t i = 0; i < step.arguments.size(); ++i) {
            values += notedValue(step.arguments[i].type, i);
            if (i < given) continue;
            const Argument& argument = step.arguments[i];
            line("{} ${} = {};", name(argument.type), i, choose(argument));
            if (argument.type->isReference() && argument.source != Source::Nullable)
                line("if (${} == null) {}", i, skip);
        }
        if (!step.guard.empty()) line("if (!({})) {}", step.guard, skip);
        if (!step.unsupported.empty()) return line("unsupported(\"{}\");", step.unsupported);

        line("clientStep(\"{}{}\"{});", withCasts(step), notedBody, values);
        if (step.result) line("java.lang.Object $result;");
        line("try {{ {}{}{}; }}",
             step.result       ? "$result = "
             : step.isBareRead ? "var $unused = "
                               : "",
             step.pattern, body);
        writeHandler(step, skip);
        if (step.isChecked) writeEscapeTest();
        if (step.result)
            line("if ($result == null) {} clientStep(\"={}\", $result);", skip, variableType(step.declared));
    }

    /// Inputs steer the walk, so it needs no stack, and the cycles between a map and its views do no harm.
    void writeWrapperTest() {
        line("static boolean $wrapsUsers(java.lang.Object part) {{");
        line("while ((part = wrappedBy(part, inputInt())) != null) if (isUserObject(part)) return true;");
        line("return false; }}");
    }

    void writeHandler(const Step& step, std::string_view skip) {
        line("catch (java.lang.Throwable $thrown) {{");
        if (step.isChecked && exceptionsFail_) {
            line("if (!thrownByUser(){}) {{ {}throw $thrown; }}",
                 step.mayRefuse ? " && !($thrown instanceof java.lang.UnsupportedOperationException)" : "",
                 hasCallbacks_ ? "$escaped = true; " : "");
            writeEscapeTest();
        }
        line("clientStep(\"catch\"); {} }}", skip);
    }

    /// A failure inside a callback travels up through the user's code, which may swallow it.
    void writeEscapeTest() {
        if (!hasCallbacks_ || !exceptionsFail_) return;
        line("if ($escaped) unsupported(\"a call from a callback failed, but the exception was caught\");");
    }

    std::string choose(const Argument& argument) {
        if (argument.type->isPrimitive()) return inputs.at(static_cast<std::size_t>(argument.type->kind));
        const std::size_t supply =
            std::ranges::find(plan_.supplies, argument.type, &Supply::type) - plan_.supplies.begin();
        const bool isHeld = argument.source == Source::Held || plan_.supplies[supply].makers.empty();
        const std::string object = fmt::format("{}{}()", isHeld ? "$held" : "$any", supply);
        return argument.source == Source::Nullable ? fmt::format("inputBoolean() ? {} : null", object) : object;
    }

    // How a step is shown. A variable has the type of the expression that first gave its object.

    void noteDeclared(const Type* type) {
        if (type && type->isReference() && std::ranges::count(declared_, type) == 0) declared_.push_back(type);
    }

    static bool canBeNamed(const Type* type) {
        return type->kind == TypeKind::Array ? canBeNamed(type->element) : !type->symbol || !isHidden(*type->symbol);
    }

    std::string variableType(const Type* type) { return canBeNamed(type) ? name(type) : "var"; }

    bool mayNeedCast(const Type* type) {
        return std::ranges::any_of(declared_, [&](const Type* declared) {
            return types_.mayOverlap(declared, type) &&
                   (!types_.isErasedSubtype(declared, type) || !canBeNamed(declared));
        });
    }

    std::string withCasts(const Step& step) {
        std::string pattern = step.byReflection.empty() ? step.pattern : step.byReflection;
        for (std::size_t i = step.arguments.size(); i-- > 0;) {
            const Type* const type = step.arguments[i].type;
            const std::string variable = fmt::format("${}", i);
            const std::size_t at = pattern.find(variable);
            const bool isReceiver = at == 0;
            if (!type->isReference() || !canBeNamed(type)) continue;
            if (!mayNeedCast(type) && (isReceiver || !step.isOverloaded)) continue;
            const std::string cast = fmt::format("({}) {}", name(type), variable);
            pattern.replace(at, variable.size(), isReceiver ? '(' + cast + ')' : cast);
        }
        return pattern;
    }

    // Pools and makers

    void writeKeeping(const Type* type, std::string_view object) {
        for (std::size_t i = 0; i < plan_.supplies.size(); ++i) {
            const Type* const pool = plan_.supplies[i].type;
            if (isPooled(plan_.supplies[i]) && feeds(types_, type, pool)) {
                line("if ({0} instanceof {1}) $pool{2} = new $Pool{2}(({1}) {0}, $pool{2});", object, name(pool), i);
            }
        }
    }

    /// The makers of an enum give all its objects.
    static bool isPooled(const Supply& supply) { return !isEnum(supply.type) || supply.makers.empty(); }

    void writeSupply(std::size_t index) {
        const Supply& supply = plan_.supplies[index];
        const std::string type = name(supply.type);
        line("static final class $Pool{0} {{ final {1} object; final $Pool{0} next;", index, type);
        line("$Pool{0}({1} object, $Pool{0} next) {{ this.object = object; this.next = next; }} }}", index, type);
        line("static $Pool{0} $pool{0};", index);
        line("static {1} $held{0}() {{ {1} object = null; int age = inputInt();", index, type);
        line("for ($Pool{0} pool = $pool{0}; pool != null; pool = pool.next) {{", index);
        line("object = pool.object; if (age <= 0) break; age--; }}");
        line("return object; }}");
        if (supply.makers.empty()) return;

        line("static {} $any{}() {{", type, index);
        if (isPooled(supply)) line("if (inputBoolean() && $pool{0} != null) return $held{0}();", index);
        if (supply.makers.size() > 1) line("int choice = inputInt();");
        for (std::size_t i = supply.makers.size(); i-- > 0;) {
            line("{}{{", ifChosen(i));
            writeMaker(supply.makers[i], type);
            line("}}");
        }
        line("}}");
    }

    void writeMaker(const Maker& maker, const std::string& type) {
        if (maker.kind == Maker::Kind::Delegation) return line("return {};", choose({maker.create.result}));
        line("java.lang.Object $made; {{");
        if (maker.kind == Maker::Kind::Input) {
            // A string that the client wrote as a literal is the very object of an equal literal in the user's code.
            line("java.lang.String $result = inputString(); if (!inputBoolean()) $result = intern($result);");
        } else if (maker.kind == Maker::Kind::Callbacks) {
            writeStep(maker.create, 0, "return null;", callbackBody(maker), notedCallbackBody(maker));
        } else {
            writeStep(maker.create, 0, "return null;");
        }
        line("$made = $result; }}");
        if (maker.fill) writeFill(*maker.fill);
        writeKeeping(maker.create.result, "$made");
        line("return ({}) $made;", type);
    }

    /// An array of references is filled to its end; one of primitives may keep its zeros.
    void writeFill(const Step& fill) {
        const Type* const container = fill.arguments.front().type;
        const bool isArray = container->kind == TypeKind::Array;
        line("{0} $0 = ({0}) $made;", name(container));
        if (isArray) {
            line("for (int $1 = 0; $1 < $0.length{}; $1++) {{",
                 container->element->isReference() ? "" : " && inputBoolean()");
        } else {
            line("while (inputBoolean()) {{");
        }
        writeStep(fill, isArray ? 2 : 1, "return null;");
        line("}}");
    }

    // Callbacks

    std::string header(const Callback& callback) {
        std::vector<std::string> parameters;
        for (const Type* type : callback.declared.parameters) {
            parameters.push_back(fmt::format("{} p{}", name(type), parameters.size()));
        }
        return fmt::format("public {} {}({})", name(callback.declared.result), callback.name,
                           fmt::join(parameters, ", "));
    }

    std::string notedCallbackBody(const Maker& maker) {
        std::string body = " {";
        for (const Callback& callback : maker.callbacks) body += header(callback) + ';';
        return body + '}';
    }

    std::string callbackBody(const Maker& maker) {
        const std::size_t start = text_.size();
        line(" {{");
        for (std::size_t i = 0; i < maker.callbacks.size(); ++i) writeCallback(maker.callbacks[i], i);
        line("}}");
        std::string body = text_.substr(start);
        text_.resize(start);
        return body;
    }

    void writeCallback(const Callback& callback, std::size_t number) {
        line("{} {{", header(callback));
        line("clientStep(\"enter\", this, {});", number);
        for (std::size_t i = 0; i < callback.concrete.parameters.size(); ++i) {
            if (!callback.concrete.parameters[i]->isReference()) continue;
            line("if (p{0} != null) {{ java.lang.Object $given = p{0}; clientStep(\"p{0}\");", i);
            line("clientStep(\"={}\", $given);", variableType(callback.declared.parameters[i]));
            writeKeeping(callback.concrete.parameters[i], "$given");
            line("}}");
        }
        line("$act();");
        const Type* const result = callback.concrete.result;
        if (result->kind == TypeKind::Void) return line("clientStep(\"return\"); }}");
        line("{} $0 = {};", name(result), choose({result, Source::Nullable}));
        const std::string noted = withCasts({.pattern = "return $0", .arguments = {{result}}});
        line("clientStep(\"{}\"{}); return $0; }}", noted, notedValue(result, 0));
    }

    const Plan& plan_;
    ClientTypes& types_;
    bool exceptionsFail_;
    bool hasCallbacks_ = false;
    TypeList declared_;
    std::string text_;
};

} // namespace

std::string writeHarness(const Plan& plan, ClientTypes& types, bool exceptionsFail) {
    return Writer(plan, types, exceptionsFail).write();
}

} // namespace jhorn::frontend::harness
