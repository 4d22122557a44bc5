#include "cli/export/replay_class.hpp"

#include "cli/input_kind.hpp"
#include "frontend/syntax/sources.hpp"
#include "ir/interpreter/java_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::cli {
namespace {

/// A class file holds no constant above 65,535 bytes, and a character may take three.
constexpr std::size_t longestLiteral = 20'000;

std::string stringExpression(std::u16string_view text) {
    if (text.size() <= longestLiteral) return ir::quote(text);
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < text.size(); at += longestLiteral)
        parts.push_back(ir::quote(text.substr(at, longestLiteral)));
    return fmt::format("String.join(\"\", {})", fmt::join(parts, ", "));
}

ir::Inputs inputsOf(InputKind kind, const frontend::Compilation& compilation, const ir::Run& run) {
    ir::Inputs inputs;
    for (const ir::DrawnInput& input : run.inputs)
        if (kindOf(compilation, input) == kind) inputs.push_back(input.value);
    return inputs;
}

std::vector<std::string> supplyInputs(const frontend::Compilation& compilation, const ir::Run& run) {
    std::vector<std::string> statements;
    if (const ir::Inputs inputs = inputsOf(InputKind::Verifier, compilation, run); !inputs.empty())
        statements.push_back(fmt::format("org.sosy_lab.sv_benchmarks.Verifier.replay({});",
                                         stringExpression(ir::toUtf16(ir::printInputs(inputs)))));
    if (const ir::Inputs parts = inputsOf(InputKind::StandardInput, compilation, run); !parts.empty()) {
        std::u16string text;
        for (const ir::InputValue& part : parts) text += part.text;
        statements.push_back(fmt::format("System.setIn(new java.io.ByteArrayInputStream({}.getBytes(\"UTF-8\")));",
                                         stringExpression(text)));
    }
    return statements;
}

/// By a method handle, since `java` also starts a class that is private, or that javac cannot name.
std::vector<std::string> callOfMain(const frontend::Compilation& compilation, const ir::Run& run) {
    std::vector<std::string> arguments;
    for (const ir::InputValue& input : inputsOf(InputKind::Arguments, compilation, run))
        if (input.type == ir::Type::Ref) arguments.push_back(stringExpression(input.text));
    return {fmt::format("var start = java.lang.Class.forName({});", ir::quote(ir::toUtf16(compilation.entryClass))),
            "var signature = java.lang.invoke.MethodType.methodType(void.class, String[].class);",
            fmt::format(R"(privateLookupIn(start, lookup()).findStatic(start, "main", signature))"
                        ".invoke(new String[] {{{}}});",
                        fmt::join(arguments, ", "))};
}

} // namespace

ReplayClass replayClass(const frontend::Compilation& compilation, const ir::Run& run) {
    std::vector<std::string> statements = supplyInputs(compilation, run);
    const std::vector<std::string> calls = compilation.usesHarness ? run.client : callOfMain(compilation, run);
    statements.insert(statements.end(), calls.begin(), calls.end());

    const std::string& package = compilation.entryPackage;
    return {fmt::format("{}.java", frontend::replayClassName),
            fmt::format("{}{}{}", package, package.empty() ? "" : ".", frontend::replayClassName),
            fmt::format("{}import static java.lang.invoke.MethodHandles.lookup;\n"
                        "import static java.lang.invoke.MethodHandles.privateLookupIn;\n\n"
                        "public class {} {{\n"
                        "    public static void main(String[] args) throws Throwable {{\n"
                        "        {}\n"
                        "    }}\n"
                        "}}\n",
                        package.empty() ? "" : fmt::format("package {};\n\n", package), frontend::replayClassName,
                        fmt::join(statements, "\n        "))};
}

} // namespace jhorn::cli
