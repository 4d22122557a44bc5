#include "heapmodel/contracts/execution/library.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Behaviour = Library::Behaviour;

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

bool isBox(std::string_view owner) {
    return isOneOf(owner, {"java.lang.Boolean", "java.lang.Byte", "java.lang.Character", "java.lang.Short",
                           "java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double"});
}

std::string_view unboxerOf(std::string_view box) {
    static constexpr std::pair<std::string_view, std::string_view> unboxers[] = {
        {"Boolean", "booleanValue"}, {"Byte", "byteValue"}, {"Character", "charValue"}, {"Short", "shortValue"},
        {"Integer", "intValue"},     {"Long", "longValue"}, {"Float", "floatValue"},    {"Double", "doubleValue"}};
    return std::ranges::find_if(unboxers, [&](const auto& pair) { return box.ends_with(pair.first); })->second;
}

Behaviour classifyValueMethod(std::string_view owner, const ir::Method& method, const ir::Function& function) {
    const std::string& name = method.name;
    if (isBox(owner)) {
        const bool takesPrimitive =
            function.parameters().size() == 1 && function.variables[function.parameters()[0]].type != ir::Type::Ref;
        if (name == "valueOf" && takesPrimitive) return Behaviour::Boxes;
        if (name == unboxerOf(owner)) return Behaviour::Unboxes;
        if ((name.starts_with("parse") || name == "valueOf") && owner != "java.lang.Boolean") return Behaviour::Parses;
    }
    if (owner == "java.lang.Math" && !function.results.empty() && ir::isIntegral(function.results.front())) {
        if (name == "min") return Behaviour::Least;
        if (name == "max") return Behaviour::Greatest;
        if (name == "abs") return Behaviour::Magnitude;
    }
    if (owner == "java.lang.String" && name == "length") return Behaviour::Length;
    if (owner == "java.lang.String" && name == "isEmpty") return Behaviour::IsEmpty;
    if (owner == "java.lang.String" && name == "split" && function.parameters().size() == 3)
        return Behaviour::SplitsWithLimit;
    if (owner == "java.util.Objects" && name == "isNull") return Behaviour::IsNull;
    if (owner == "java.util.Objects" && name == "nonNull") return Behaviour::NonNull;
    if (owner == "java.util.Objects" && name == "requireNonNull") return Behaviour::RequireNonNull;
    if (owner == "java.util.Objects" && name == "equals") return Behaviour::NullSafeEquals;
    if (owner == "java.util.Random" && name == "nextInt" && function.parameters().size() == 2)
        return Behaviour::DrawsBelow;
    if (owner == "java.lang.System" && name == "exit") return Behaviour::Exits;
    const bool isPure =
        isBox(owner) ||
        isOneOf(owner, {"java.lang.String", "java.lang.StringBuilder", "java.lang.StringBuffer",
                        "java.lang.CharSequence", "java.lang.Math", "java.lang.StrictMath", "java.lang.Enum",
                        "java.lang.Record", "java.lang.Number", "java.math.BigInteger", "java.math.BigDecimal"}) ||
        (owner == "java.lang.Object" && isOneOf(name, {"<init>", "getClass", "hashCode", "toString"})) ||
        (owner == "java.lang.System" && isOneOf(name, {"nanoTime", "currentTimeMillis"})) ||
        (owner == "java.util.Objects" && isOneOf(name, {"hash", "hashCode", "checkIndex"}));
    return isPure ? Behaviour::Pure : Behaviour::Other;
}

} // namespace

Library::Library(const Declarations& declarations) : declarations_(declarations) {
    for (ir::ClassId type = 0; type < declarations.program.classes.size(); ++type) {
        if (nameOf(type) == "java.lang.AutoCloseable") closeable_ = type;
        if (nameOf(type) == "java.lang.Cloneable") cloneable_ = type;
        if (nameOf(type) == "java.util.Map") map_ = type;
        if (nameOf(type) == "java.lang.Throwable") throwable_ = type;
        if (nameOf(type) == "java.lang.NumberFormatException") numberFormatException_ = type;
    }
    hidesFields_.resize(declarations.program.classes.size());
    for (ir::FunctionId function = 0; function < declarations.program.functions.size(); ++function) {
        behaviours_.push_back(classify(function));
        const ir::Method& method = declarations.code.methods[function];
        if (method.name != "<init>" || behaviours_.back() == Behaviour::Other) continue;
        for (ir::ClassId type = method.owner; type != ir::none; type = declarations.program.classes[type].superclass)
            hidesFields_[type] = true;
    }
}

std::string_view Library::nameOf(ir::ClassId type) const {
    return type == ir::none ? std::string_view{} : declarations_.program.classes[type].name;
}

bool Library::isInJdk(ir::FunctionId function) const {
    const ir::ClassId owner = declarations_.code.methods[function].owner;
    return declarations_.code.methods[function].kind == ir::Method::Kind::Declared && owner != ir::none &&
           declarations_.program.classes[owner].origin == ir::Origin::Library;
}

bool Library::asksFileSystem(ir::FunctionId function) const {
    const auto isOfFiles = [&](ir::ClassId type) {
        return isOneOf(nameOf(type), {"java.io.File", "java.nio.file.Files", "java.nio.file.Path"});
    };
    const ir::Method& method = declarations_.code.methods[function];
    return isOfFiles(method.owner) && (method.resultClass == ir::none || isOfFiles(method.resultClass));
}

bool Library::readsInput(ir::FunctionId function) const {
    if (asksFileSystem(function)) return false;
    const ir::ClassId owner = declarations_.code.methods[function].owner;
    const std::string_view name = nameOf(owner);
    return isCloseable(owner) || name.starts_with("java.io.") || name.starts_with("java.nio.file.") ||
           isOneOf(name, {"java.util.Random", "java.lang.System"});
}

bool Library::leavesObjectsAlone(ir::FunctionId function) const {
    const std::string_view owner = nameOf(declarations_.code.methods[function].owner);
    return owner.starts_with("java.io.Print") ||
           (owner.starts_with("java.util.") && !owner.starts_with("java.util.function.") &&
            !owner.ends_with("Updater"));
}

bool Library::opens(const ir::Method& method) const {
    const std::string_view owner = nameOf(method.owner);
    if (method.name == "<init>") {
        if (method.parameterClasses.size() < 2) return isOneOf(owner, {"java.net.Socket", "java.net.ServerSocket"});
        const std::string_view source = nameOf(method.parameterClasses[1]);
        if (owner == "java.util.Scanner") return isOneOf(source, {"java.io.File", "java.nio.file.Path"});
        if (isOneOf(owner, {"java.io.PrintWriter", "java.io.PrintStream", "java.util.Formatter"}))
            return isOneOf(source, {"java.io.File", "java.lang.String"});
        return source != "java.io.FileDescriptor" &&
               isOneOf(owner,
                       {"java.io.FileInputStream", "java.io.FileOutputStream", "java.io.FileReader",
                        "java.io.FileWriter", "java.io.RandomAccessFile", "java.net.Socket", "java.net.ServerSocket",
                        "java.net.DatagramSocket", "java.util.zip.ZipFile", "java.util.jar.JarFile"});
    }
    if (!isCloseable(method.resultClass)) return false;
    if (owner.starts_with("java.nio.channels.")) return isOneOf(method.name, {"open", "accept"});
    return isOneOf(owner, {"java.nio.file.Files", "java.sql.DriverManager"}) ||
           (owner == "javax.sql.DataSource" && method.name == "getConnection") ||
           (owner == "java.net.ServerSocket" && method.name == "accept") ||
           (owner == "java.net.URL" && method.name == "openStream");
}

Behaviour Library::classifyMapMethod(const ir::Method& method) const {
    const std::size_t count = method.parameterClasses.size() - 1;
    const auto isSetting = [&](ir::ClassId type) { return type == ir::none || nameOf(type) == "java.lang.Class"; };
    if (method.name == "get" && count == 1) return Behaviour::MapGet;
    if (method.name == "getOrDefault" && count == 2) return Behaviour::MapGetOrDefault;
    if (method.name == "put" && count == 2) return Behaviour::MapPut;
    if (method.name == "remove" && count == 1) return Behaviour::MapRemove;
    if (method.name == "containsKey" && count == 1) return Behaviour::MapContainsKey;
    if (method.name == "clear" && count == 0) return Behaviour::MapClear;
    const bool startsEmpty = method.name == "<init>" &&
                             std::all_of(method.parameterClasses.begin() + 1, method.parameterClasses.end(), isSetting);
    return startsEmpty || isOneOf(method.name, {"size", "isEmpty"}) ? Behaviour::Pure : Behaviour::Other;
}

Behaviour Library::classify(ir::FunctionId function) const {
    const ir::Method& method = declarations_.code.methods[function];
    const ir::Function& code = declarations_.program.functions[function];
    const std::string_view owner = nameOf(method.owner);
    const bool hasNoBody = !hasBody(method);
    const bool isOfJdk = owner.starts_with("java.") || owner.starts_with("javax.");
    if (method.name == "close" && code.hasReceiver && code.parameters().size() == 1 && (hasNoBody || isOfJdk))
        return Behaviour::Closes;
    if (method.name == "equals" && code.hasReceiver && code.parameters().size() == 2 &&
        (hasNoBody || owner == "java.lang.String") && code.variables[code.parameters()[1]].type == ir::Type::Ref &&
        code.results == std::vector{ir::Type::Bool})
        return Behaviour::Equals;
    if (!isOfJdk || !(hasNoBody || method.isExported) || method.kind == ir::Method::Kind::Dispatcher)
        return Behaviour::Other;
    if (hasNoBody && isCloseable(method.owner) && isOneOf(method.name, {"isOpen", "isClosed"}))
        return Behaviour::TellsIfOpen;
    // What follows holds even where the JDK's own source is analysed, in which these end in native code.
    if (opens(method)) return Behaviour::Opens;
    if (declarations_.isSubtype(method.owner, throwable_))
        return isOneOf(method.name, {"<init>", "addSuppressed", "initCause"}) ? Behaviour::Pure : Behaviour::Other;
    if (isInJdk(function) && code.hasReceiver && declarations_.isSubtype(method.owner, map_))
        return classifyMapMethod(method);
    return classifyValueMethod(owner, method, code);
}

} // namespace jhorn::heapmodel::contracts
