#include "cli/property.hpp"

#include "cli/files.hpp"

#include <fmt/format.h>

#include <cctype>

namespace jhorn::cli {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view assertsHold = "G assert";
constexpr std::string_view noRuntimeException = "G ! uncaught(java.lang.RuntimeException)";

std::string property(std::string_view mainClass, std::string_view formula) {
    return fmt::format("CHECK( init({}.main()), LTL({}) )", mainClass, formula);
}

std::string withoutBlanks(std::string text) {
    std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
    return text;
}

std::string mainClassIn(std::string_view text) {
    constexpr std::string_view before = "CHECK(init(";
    const std::size_t end = text.find(".main()");
    if (!text.starts_with(before) || end == std::string_view::npos) return {};
    return std::string(text.substr(before.size(), end - before.size()));
}

} // namespace

std::string applyProperty(const std::string& file, frontend::Options& options) {
    const std::optional<std::string> content = readFile(file);
    if (!content) throw usageError("cannot read the property file " + file);
    const std::string text = withoutBlanks(content->substr(content->starts_with(byteOrderMark) ? 3 : 0));
    const std::string mainClass = mainClassIn(text);
    for (const std::string_view formula : {assertsHold, noRuntimeException}) {
        if (mainClass.empty() || text != withoutBlanks(property(mainClass, formula))) continue;
        options.entry = mainClass + ".main";
        options.argumentsAreInput = false;
        options.checkAsserts = formula == assertsHold;
        options.uncaught = options.checkAsserts ? frontend::Uncaught::None : frontend::Uncaught::RuntimeExceptions;
        return property(mainClass, formula);
    }
    throw usageError(fmt::format("{} is not a property that jhorn checks. Those are:\n  {}\n  {}", file,
                                 property("Main", assertsHold), property("Main", noRuntimeException)));
}

} // namespace jhorn::cli
