#include "heapmodel/contracts/words/reports.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace jhorn::heapmodel::contracts {
namespace {

std::string openerOf(const ir::CodeBase& code, const Step& step) {
    const ir::Method& method = code.methods[step.subject];
    return code.program.classes[method.name == "<init>" ? method.owner : method.resultClass].simpleName;
}

/// `isOrigin` says whether a call hands the value up rather than down.
std::string messageOf(const ir::CodeBase& code, const Step& step, bool isOrigin) {
    const ir::Program& program = code.program;
    switch (step.kind) {
    case Step::Kind::NullLiteral: return "the null comes from here";
    case Step::Kind::FoundNull: return "this test finds it to be null";
    case Step::Kind::Allocated: return fmt::format("a new {} is made here", program.classes[step.subject].simpleName);
    case Step::Kind::Unassigned:
        return step.subject == ir::none ? "this element has not been assigned, so it is null"
                                        : fmt::format("its field `{}` has not been assigned, so it is null",
                                                      program.fields[step.subject].name);
    case Step::Kind::Absent: return "the map has no such key, so it gives null";
    case Step::Kind::Opened: return fmt::format("the {} is opened here", openerOf(code, step));
    case Step::Kind::Called:
        return fmt::format("it {} this call of {}", isOrigin ? "comes out of" : "goes into",
                           program.functions[step.subject].name);
    case Step::Kind::Dereferenced:
        return step.text.empty() ? "it is dereferenced" : fmt::format("`{}` is dereferenced", step.text);
    }
    return {};
}

std::vector<TraceStep> stepsOf(const ir::CodeBase& code, Trace trace, bool isOrigin) {
    std::vector<TraceStep> steps;
    bool isInDispatcher = false;
    for (; trace; trace = trace->rest) {
        const bool isCall = trace->kind == Step::Kind::Called;
        if (isCall && isInDispatcher)
            steps.back().message = messageOf(code, *trace, isOrigin);
        else
            steps.push_back({trace->position, messageOf(code, *trace, isOrigin)});
        isInDispatcher = isCall && code.methods[trace->subject].kind == ir::Method::Kind::Dispatcher;
    }
    if (isOrigin) std::ranges::reverse(steps);
    return steps;
}

} // namespace

Report reportOf(const ir::CodeBase& code, ir::FunctionId function, const Suspect& fault) {
    Report report{fault.kind, function, fault.position, {}, stepsOf(code, fault.origin, true)};
    if (fault.kind == Report::Kind::ResourceLeak) {
        report.message = fmt::format("this {} is not closed{}", openerOf(code, lastOf(fault.origin)),
                                     fault.throws ? " if an exception is thrown" : "");
        report.trace.push_back({fault.exit, fault.throws ? "an exception leaves the method while it is open"
                                                         : "the method returns while it is open"});
        return report;
    }
    const Step& use = *fault.use;
    if (use.kind == Step::Kind::Dereferenced)
        report.message = use.text.empty() ? "null is dereferenced here" : fmt::format("`{}` is null here", use.text);
    else
        report.message =
            fmt::format("this call of {} breaks its requirement that {}", code.program.functions[use.subject].name,
                        fault.requirement.empty() ? "its argument is not null" : "`" + fault.requirement + "`");
    for (TraceStep& step : stepsOf(code, fault.use, false)) report.trace.push_back(std::move(step));
    return report;
}

} // namespace jhorn::heapmodel::contracts
