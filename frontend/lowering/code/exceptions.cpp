#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

bool isFailedMatch(const typed::Expression& exception) {
    return !isInSource(exception) && exception.type->symbol->binaryName == "java.lang.MatchException";
}

} // namespace

void MethodLowering::execute(const typed::Throw& node) {
    const ir::Position position = code_.position;
    if (context_.isOpen && isFailedMatch(*node.exception)) code_.end(ir::Halt{});
    const Operand exception = evaluate(node.exception);
    code_.position = position;
    dereference(exception, node.exception);

    const bool byUser = code_.origin() == ir::Origin::User && isInSource(*node.exception);
    const auto* variable = std::get_if<typed::LocalAccess>(&node.exception->node);
    if (const auto caught = caught_.find(variable != nullptr ? variable->local : nullptr);
        !byUser && caught != caught_.end()) {
        rethrow(exception, caught->second);
        return;
    }
    code_.blame(byUser ? Culprit::UserThrow : Culprit::Jvm,
                code_.enterCheck(byUser ? CheckKind::Throw : CheckKind::Match));
    code_.raise(exception);
}

void MethodLowering::rethrow(Operand exception, const std::vector<ir::StoreStatic>& blame) {
    for (const ir::StoreStatic& store : blame) code_.append(store);
    code_.raise(exception);
}

/// The `finally` block is copied once for each place that control goes on to, which keeps control flow reducible and
/// needs no variable to say where that is. A lambda that captures nothing is one object for each copy, so where there
/// may be one, the copies are those of `javac`: one for each jump, and for the end of the body and of each `catch`.
void MethodLowering::execute(const typed::Try& node) {
    if (node.finally == nullptr) {
        Label end;
        tryAndCatch(node, [&] { code_.jump(end); });
        code_.bind(end);
        return;
    }
    if (code_.origin() != ir::Origin::Library) context_.initializers.noteErrorHandler();
    const bool isApart =
        !context_.isOpen && (node.finallyHasLambda || std::ranges::any_of(enclosures_, &Enclosure::keepsExitsApart));
    enclosures_.push_back(
        {.result = code_.addSlot(irResult(method_.result).value_or(ir::Type::Int)), .keepsExitsApart = isApart});
    std::vector<Label> ends(1);
    const Operand exception =
        code_.catching([&] { tryAndCatch(node, [&] { code_.jump(isApart ? ends.emplace_back() : ends.front()); }); });
    Enclosure exits = std::move(enclosures_.back());
    enclosures_.pop_back();

    const std::vector<ir::StoreStatic> blame = code_.saveBlame();
    execute(node.finally);
    rethrow(exception, blame);
    for (Detour& detour : exits.detours) {
        code_.bind(detour.label);
        const Operand result = detour.destination ? Operand{} : code_.read(exits.result);
        execute(node.finally);
        leave(detour.destination, result);
    }
    for (Label& end : ends) {
        code_.bind(end);
        execute(node.finally);
        code_.jump(exits.end);
    }
    code_.bind(exits.end);
}

void MethodLowering::tryAndCatch(const typed::Try& node, const std::function<void()>& goOn) {
    const auto run = [&] {
        execute(node.body);
        goOn();
    };
    if (node.catches.empty()) {
        run();
        return;
    }
    const Operand exception = code_.catching(run);
    for (const typed::Catch& clause : node.catches) {
        if (!code_.reachable()) {
            listSkippedAsserts(clause.body);
            continue;
        }
        Label matches;
        Label next;
        code_.position = clause.exception->position;
        testCatch(clause, exception, matches, next);
        code_.bind(matches);
        code_.write(slotOf(*clause.exception), exception);
        caught_[clause.exception] = code_.saveBlame();
        execute(clause.body);
        caught_.erase(clause.exception);
        goOn();
        code_.bind(next);
    }
    code_.raise(exception);
}

void MethodLowering::testCatch(const typed::Catch& clause, Operand exception, Label& matches, Label& next) {
    Tables& tables = context_.tables;
    for (const ClassSymbol* symbol : clause.classes) {
        const bool catchesAll = symbol == &tables.model("java.lang.Throwable");
        if (code_.origin() != ir::Origin::Library &&
            (catchesAll || context_.java.isSubtype(symbol->erased, tables.model("java.lang.Error").erased)))
            context_.initializers.noteErrorHandler();
        code_.bind(next);
        code_.branch(catchesAll ? ir::boolean(true) : code_.instanceOf(exception, tables.classId(symbol->erased)),
                     matches, next);
    }
}

} // namespace jhorn::frontend::lowering
