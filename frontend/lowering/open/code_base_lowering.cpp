#include "frontend/lowering/open/code_base_lowering.hpp"

#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/open/descriptions.hpp"
#include "frontend/lowering/open/overriders.hpp"
#include "frontend/semantics/classes/members.hpp"
#include "ir/passes/passes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <new>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

using Kind = ir::Method::Kind;

bool hasBody(const Method& method) {
    return method.owner->origin == ir::Origin::User && method.isModelled && !method.isAbstract && !method.isNative;
}

/// Whether a constructor that nobody wrote runs code that somebody did.
bool hasInstanceInitializers(const ClassSymbol& symbol) {
    return std::ranges::any_of(symbol.declaration->state, [](const auto& state) {
        const auto* fields = std::get_if<ast::Variables>(&state);
        if (fields == nullptr) return !std::get<ast::Initializer>(state).isStatic;
        return !fields->modifiers.has(ast::Modifier::Static) &&
               std::ranges::any_of(fields->declarators, [](const auto& field) { return field.initializer != nullptr; });
    });
}

bool isWritten(const Method& method) {
    if (method.declaration != nullptr || method.name == "<clinit>") return true;
    if (method.isConstructor()) return hasInstanceInitializers(*method.owner);
    return method.owner->nesting == ClassSymbol::Nesting::Lambda && !method.isSynthetic;
}

class CodeBaseLowering {
public:
    CodeBaseLowering(Sources& sources, semantics::Program& java, const CodeBaseOptions& options)
        : sources_(sources), java_(java), options_(options) {
        context_.functions.lowerMethod = [this](const Method& method) { return lowerOrDeclare(method); };
    }

    ir::CodeBase lower() {
        context_.program.stringClass = context_.dispatch.instantiate(context_.tables.model("java.lang.String").erased);
        context_.tables.classId(context_.tables.model("java.lang.Throwable").erased);
        for (const ast::CompilationUnit* unit : sources_.givenUnits()) {
            givenFiles_.insert(unit->file);
            for (const ast::ClassDeclaration& declared : unit->classes) java_.classes().topLevel(*unit, declared);
        }
        // Lowering a body brings its local classes and lambdas to light. Only then are all given overriders known.
        do admitNewClasses();
        while (context_.functions.buildPending());
        do overriders_.request();
        while (context_.functions.buildPending());
        overriders_.link();
        keepReached();
        describeClasses(context_, code_);
        code_.program = std::move(context_.program);
        return std::move(code_);
    }

private:
    [[nodiscard]] bool isGiven(const ClassSymbol& symbol) const {
        return symbol.origin == ir::Origin::User && givenFiles_.contains(symbol.position.file);
    }

    /// Whether the work succeeds. If not, what it was about is listed, unless it lies outside the given files.
    bool attempt(const ClassSymbol& owner, ir::Position position, const std::function<std::string()>& name,
                 const std::function<void()>& work) {
        std::string reason;
        try {
            work();
            return true;
        } catch (const LocatedError& error) {
            const bool isHere = error.path == sources_.file(position.file).path;
            if (isHere) position = error.position;
            reason = isHere ? error.cause : fmt::format("{}:{}: {}", error.path, error.position.line, error.cause);
        } catch (const std::runtime_error& error) {
            reason = error.what();
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            reason = fmt::format("{}: {}", ourFault, error.what());
        }
        if (isGiven(owner))
            code_.omissions.push_back(
                {sources_.file(position.file).path, position.line, position.column, name(), reason});
        return false;
    }

    void admitNewClasses() {
        for (const std::deque<ClassSymbol>& all = java_.classes().all(); admitted_ < all.size(); ++admitted_) {
            const ClassSymbol& symbol = all[admitted_];
            if (isGiven(symbol) && (symbol.declaration != nullptr || !symbol.details->declaredMethods.empty()))
                attempt(symbol, symbol.position, [&] { return symbol.binaryName; }, [&] { admit(symbol); });
        }
    }

    void admit(const ClassSymbol& symbol) {
        java_.ancestors(symbol);
        java_.memberClasses(symbol);
        const auto request = [&](std::string_view name, const std::function<std::vector<const Method*>()>& find) {
            attempt(
                symbol, symbol.position, [&] { return fmt::format("{}.{}", symbol.binaryName, name); },
                [&] {
                    for (const Method* method : find())
                        if (method != nullptr && hasBody(*method)) context_.functions.of(*method);
                });
        };
        request("<clinit>", [&] { return std::vector{java_.staticInitializer(symbol)}; });
        for (const std::string_view name : semantics::Members::methodNames(symbol))
            request(name, [&] { return java_.methods(symbol, name); });
        if (!symbol.isAbstract) context_.dispatch.instantiate(symbol.erased);
    }

    ir::Function lowerOrDeclare(const Method& method) {
        ir::Function function;
        const auto lowerBody = [&] {
            if (std::chrono::steady_clock::now() > options_.deadline) throw std::runtime_error(std::string(outOfTime));
            function = MethodLowering(context_, method).lower();
            ir::cleanControlFlow(function);
        };
        if (hasBody(method)) {
            if (options_.progress) options_.progress(++lowered_);
            if (attempt(*method.owner, method.position, [&] { return signatureOf(method); }, lowerBody))
                return function;
            omitted_.insert(&method);
        }
        JavaBuilder code(context_, headerOf(method));
        code.addParametersOf(method);
        code.end(ir::Unsupported{signatureOf(method) + " has no body"});
        return code.finish();
    }

    [[nodiscard]] Kind kindOf(const Method& method) const {
        if (method.isMissing || omitted_.contains(&method)) return Kind::Unknown;
        if (!hasBody(method)) return Kind::Declared;
        return isWritten(method) ? Kind::Source : Kind::Generated;
    }

    /// By function: whether it is given, an initialiser, or called by one that is reached.
    [[nodiscard]] std::vector<bool> findReached() const {
        const std::vector<ir::Function>& functions = context_.program.functions;
        std::vector<bool> isReached(functions.size());
        std::vector<ir::FunctionId> pending;
        const auto reach = [&](ir::FunctionId id) {
            if (!isReached[id]) pending.push_back(id);
            isReached[id] = true;
        };
        for (ir::FunctionId id = 0; id < functions.size(); ++id) {
            const Method* method = context_.functions.methodOf(id);
            if (method != nullptr && hasBody(*method) && (isGiven(*method->owner) || method->name == "<clinit>"))
                reach(id);
        }
        while (!pending.empty()) {
            const ir::Function& function = functions[pending.back()];
            pending.pop_back();
            for (const ir::Block& block : function.blocks)
                if (const auto* call = std::get_if<ir::Call>(&block.terminator)) reach(call->callee);
        }
        return isReached;
    }

    /// Drops the overriders of calls that turned out to have too many, and describes the functions that stay.
    void keepReached() {
        std::unordered_map<ir::FunctionId, const Method*> dispatched;
        for (const Dispatch::Site& site : context_.dispatch.sites()) dispatched[site.function] = site.method;
        const std::vector<bool> isReached = findReached();
        std::vector<ir::Function> kept;
        std::vector<ir::FunctionId> numbers(isReached.size(), ir::none);
        std::unordered_map<std::string, int> namesakes;
        for (ir::FunctionId id = 0; id < isReached.size(); ++id) {
            if (!isReached[id]) continue;
            numbers[id] = static_cast<ir::FunctionId>(kept.size());
            kept.push_back(std::move(context_.program.functions[id]));
            const Method* method = context_.functions.methodOf(id);
            ir::Method& entry =
                code_.methods.emplace_back(describeMethod(context_, method != nullptr ? *method : *dispatched.at(id)));
            entry.kind = method != nullptr ? kindOf(*method) : Kind::Dispatcher;
            entry.isGiven = entry.kind <= Kind::Generated && isGiven(*method->owner);
            if (const int count = entry.kind == Kind::Source ? ++namesakes[entry.signature] : 1; count > 1)
                entry.signature += fmt::format(" #{}", count);
        }
        context_.program.functions = std::move(kept);
        redirectCalls(context_.program, numbers);
    }

    Sources& sources_;
    semantics::Program& java_;
    const CodeBaseOptions& options_;
    Options checks_;
    Context context_{sources_, java_, checks_, false, false};
    Overriders overriders_{context_};
    ir::CodeBase code_;
    std::unordered_set<std::uint32_t> givenFiles_;
    std::unordered_set<const Method*> omitted_;
    std::size_t admitted_ = 0; ///< How many of the classes have been looked at.
    std::size_t lowered_ = 0;
};

} // namespace

ir::CodeBase lowerCodeBase(Sources& sources, semantics::Program& java, const CodeBaseOptions& options) {
    return CodeBaseLowering(sources, java, options).lower();
}

} // namespace jhorn::frontend::lowering
