// Every command and option, with its default and its help.
#include "cli/options.hpp"

#include "cli/build_facts.hpp"
#include "cli/examples.hpp"
#include "cli/files.hpp"
#include "cli/property.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::cli {
namespace {

using heapmodel::Model;

constexpr double longestTimeout = 1e8;

template <class Value>
using Choices = std::vector<std::pair<std::string, Value>>;

/// An option that takes one of a few words.
template <class Value>
void addChoice(CLI::App& command, const std::string& name, Value& target, const Choices<Value>& choices,
               const std::string& help) {
    std::vector<std::string> words;
    for (const auto& choice : choices) words.push_back(choice.first);
    const auto choose = [&target, choices, words](const std::string& word) {
        target = choices[std::ranges::find(words, word) - words.begin()].second;
    };
    command.add_option_function<std::string>(name, choose, help)
        ->check(CLI::IsMember(words).description(""))
        ->type_name(fmt::format("{}", fmt::join(words, "|")));
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", fmt::format("jhorn {}\nZ3 {}", version, z3Version));
        app_.require_subcommand(0, 1);
        // A script may give its defaults first and the user's words after them.
        app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        declareVerify();
        declareHorn();
        declareCompare();
        declareIr();
        declareRun();
        declareShape();
        declareInfer();
        app_.footer(overviewOfExamples);
        app_.get_formatter()->enable_footer_formatting(false);
    }

    std::optional<Options> parse(int count, const char* const* words) {
        try {
            app_.parse(count, words);
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return std::nullopt;
        } catch (const CLI::ParseError& error) {
            const bool hasCommand = !app_.get_subcommands().empty();
            if (!hasCommand && count > 1)
                throw usageError(fmt::format("'{}' is no command. The commands are {}.\nSee `jhorn --help`.", words[1],
                                             commandNames()));
            const std::string command = hasCommand ? app_.get_subcommands().front()->get_name() + " " : "";
            throw usageError(fmt::format("{}\nSee `jhorn {}--help`.", error.what(), command));
        }
        if (app_.get_subcommands().empty()) throw usageError("name a command\n\n" + app_.help());
        refuseEmptyValues(*app_.get_subcommands().front());
        complete(*app_.get_subcommands().front());
        validate();
        return std::move(options_);
    }

private:
    CLI::App& addCommand(Command kind, const std::string& name, const std::string& description) {
        CLI::App& command = *app_.add_subcommand(name, description);
        command.footer([name] { return examplesOf(name); });
        command.callback([this, kind] { options_.command = kind; });
        command.add_option("PATH", options_.frontend.paths, "Java files, or folders of them")
            ->required()
            ->take_all()
            ->type_name("");
        auto* entry = command.add_option("--entry", options_.frontend.entry,
                                         "Where to start (the one main, else any client of the public classes)");
        entry->type_name("Class[.method]");
        auto* check = command.add_option("--check", checks_, "Any of assert, exceptions, overflow (assert,exceptions)");
        check->type_name("LIST")->delimiter(',')->allow_extra_args(false)->take_all();
        check->check(CLI::IsMember({"assert", "exceptions", "overflow"}).description(""));
        command
            .add_option("--property", propertyFile_, "An SV-COMP property file, which sets the entry and the checks")
            ->type_name("FILE")
            ->excludes(entry, check);
        command.add_option("--timeout", options_.timeout, "Wall time for the whole command (60)")->type_name("SECONDS");
        Choices<Format> formats{{"text", Format::Text}, {"json", Format::Json}};
        if (kind == Command::Verify || kind == Command::Shape || kind == Command::Infer)
            formats.emplace_back("sarif", Format::Sarif);
        addChoice(command, "--format", options_.format, formats, "Of the result (text)");
        command.add_flag("--stats", options_.statistics, "Print the time of each stage, rule firings and sizes");
        command.add_flag("-v,--verbose", options_.verbose, "Log each attempt as it ends");
        return command;
    }

    void addHeap(CLI::App& command, const std::string& automatic) {
        addChoice(command, "--heap", options_.request.heap,
                  {{"auto", std::nullopt},
                   {"class", Model::Class},
                   {"site", Model::Site},
                   {"tracked", Model::Tracked},
                   {"shape", Model::Shape}},
                  "The heap model (auto: " + automatic + ")");
    }

    void addNoSimplify(CLI::App& command) {
        command.add_flag_callback(
            "--no-simplify", [this] { options_.request.simplify = false; },
            "Keep a pull and a push around every access");
    }

    void addSummaries(CLI::App& command) {
        command.add_flag("--summaries", options_.showsSummaries, "Take collections by their summaries, as proofs do");
    }

    void addReport(CLI::App& command) {
        command.add_option("--report", options_.pageFile, "Write the result as one self-contained page")
            ->type_name("FILE.html");
    }

    void addMemory(CLI::App& command) {
        command.add_option("--memory", megabytes_, "Cap for each attempt; 0 is none (3072)")->type_name("MEGABYTES");
    }

    void addJobs(CLI::App& command) {
        command.add_option("--jobs", options_.request.resources.cores, "Cores to use (all)")
            ->check(CLI::Range(1, 4096).description(""))
            ->type_name("N");
    }

    void addResources(CLI::App& command) {
        addJobs(command);
        addMemory(command);
    }

    void declareVerify() {
        CLI::App& command = addCommand(Command::Verify, "verify", "Prove the program safe, or show a run that fails");
        addChoice(command, "--engine", options_.request.engines,
                  {{"auto", {}},
                   {"horn", {.concrete = false, .symbolic = false}},
                   {"search", {.horn = false}},
                   {"symbolic", {.concrete = false, .horn = false}}},
                  "Horn clauses alone, concrete and symbolic runs, or symbolic runs alone (auto: all)");
        addHeap(command, "each in turn");
        addNoSimplify(command);
        addResources(command);
        auto* invariants = command.add_flag("--invariants", options_.request.invariants, "Print the invariants");
        auto* certificate =
            command.add_option("--certificate", options_.certificateFile, "Write a Horn proof as plain SMT-LIB2");
        certificate->type_name("FILE");
        command.add_flag("--each", options_.each, "Go on after a failure, and give each check its own status")
            ->excludes(invariants, certificate);
        command.add_flag("--trace", options_.showsTrace, "In text, tell a failing run line by line");
        command.add_option("--replay", options_.replayFolder, "Write Java source that makes a failure happen on a JVM")
            ->type_name("DIR");
        command.add_option("--witness", options_.witnessFile, "Write an SV-COMP violation witness")->type_name("FILE");
        addReport(command);
    }

    void declareHorn() {
        CLI::App& command = addCommand(Command::Horn, "horn", "Write the Horn clauses, in the CHC-COMP format");
        command.add_option("-o,--output", options_.clausesFile, "Where to (standard output)")->type_name("FILE");
        addHeap(command, "site");
        addNoSimplify(command);
        addSummaries(command);
        addMemory(command);
    }

    void declareCompare() {
        CLI::App& command = addCommand(Command::Compare, "compare", "Show what simplifying pulls and pushes gains");
        addHeap(command, "class");
        addResources(command);
        addReport(command);
    }

    void addStage(CLI::App& command, const Choices<Stage>& further) {
        Choices<Stage> stages{{"lowered", Stage::Lowered}, {"naive", Stage::Naive}, {"simplified", Stage::Simplified}};
        stages.insert(stages.end(), further.begin(), further.end());
        addChoice(command, "--stage", options_.stage, stages, "How far to take the program (lowered)");
        addHeap(command, "class");
    }

    void declareIr() {
        CLI::App& command = addCommand(Command::Ir, "ir", "Print the intermediate language");
        addStage(command, {{"abstracted", Stage::Abstracted}, {"modular", Stage::Modular}});
        addNoSimplify(command);
        addSummaries(command);
        command.add_flag("--trace-rules", options_.traceRules, "Print each rule firing; the stage is then simplified");
        command.add_flag("--library", options_.showLibrary, "Print the functions of the JDK models too");
    }

    void declareRun() {
        CLI::App& command = addCommand(Command::Run, "run", "Run the program once, on given inputs");
        command.add_option("--inputs", options_.inputs, "In the order they are drawn: '3, true, \"text\"'")
            ->type_name("LIST");
        addStage(command, {});
    }

    void declareShape() {
        CLI::App& command = addCommand(Command::Shape, "shape",
                                       "Say which structures are lists, trees and sorted, and what breaks that");
        // It makes its own checks.
        for (const char* name : {"--property", "--check"}) command.remove_option(command.get_option(name));
        command.add_option("--dot", options_.dotFile, "Draw the heaps at loop heads and of each report, for Graphviz")
            ->type_name("FILE");
        addResources(command);
    }

    void declareInfer() {
        CLI::App& command =
            addCommand(Command::Infer, "infer", "Infer each method's contract, and report null dereferences and leaks");
        // It needs no entry, and makes its own checks.
        for (const char* name : {"--property", "--entry", "--check"}) command.remove_option(command.get_option(name));
        command.get_option("--timeout")
            ->description("Wall time for the whole command; what is not done is listed (none)");
        command.add_flag("--contracts", options_.contracts, "Print the contract of each method");
        command.add_option("--method", options_.method, "Print only the contracts of the methods of this name")
            ->type_name("[Class.]NAME");
        command.add_flag("--explain", options_.explains, "Print the anti-frame and the frame found at each call too");
        addJobs(command);
        addReport(command);
    }

    [[nodiscard]] std::string commandNames() const {
        std::vector<std::string> names;
        for (const CLI::App* command : app_.get_subcommands(nullptr)) names.push_back(command->get_name());
        return fmt::format("{}", fmt::join(names, ", "));
    }

    /// An unset variable of a script must not pass for an option that was left out.
    static void refuseEmptyValues(const CLI::App& command) {
        for (const CLI::Option* option : command.get_options()) {
            const bool mayBeEmpty = option->get_positional() || option->get_name() == "--inputs";
            if (!mayBeEmpty && std::ranges::any_of(option->results(), &std::string::empty))
                throw usageError(fmt::format("{} has an empty value", option->get_name()));
        }
    }

    /// Fills in what depends on more than one option.
    void complete(const CLI::App& command) {
        const bool isShape = options_.command == Command::Shape;
        if (isShape) checks_.clear();
        const auto checks = [this](const char* name) { return std::ranges::find(checks_, name) != checks_.end(); };
        frontend::Options& frontend = options_.frontend;
        frontend.checkAsserts = checks("assert");
        frontend.uncaught = checks("exceptions") ? frontend::Uncaught::All : frontend::Uncaught::None;
        frontend.checkOverflow = checks("overflow");
        frontend.separateChecks = options_.each;
        frontend.marksRoots = isShape;
        if (!propertyFile_.empty()) options_.specification = applyProperty(propertyFile_, frontend);

        options_.contracts |= options_.explains || !options_.method.empty();
        // Each method has a budget of steps, so the run ends by itself, with a result that the clock has no say in.
        if (options_.command == Command::Infer && command.count("--timeout") == 0) options_.timeout = longestTimeout;

        solver::Request& request = options_.request;
        request.certificate = !options_.certificateFile.empty();
        request.resources.memory = std::size_t{megabytes_} << 20;
        if (options_.command != Command::Verify && !isShape && !request.heap)
            request.heap = options_.command == Command::Horn ? Model::Site : Model::Class;
        if (options_.traceRules && command.count("--stage") == 0) options_.stage = Stage::Simplified;
    }

    /// Finds now what would otherwise show only after a long run.
    void validate() const {
        const bool timeoutIsSane = options_.timeout > 0 && options_.timeout <= longestTimeout;
        if (!timeoutIsSane) throw usageError("--timeout takes a positive number of seconds, up to 100000000");
        if (options_.request.certificate && !options_.request.engines.horn)
            throw usageError("--certificate needs a Horn proof, so --engine must be auto or horn");
        requireWritable({options_.certificateFile, options_.witnessFile, options_.clausesFile, options_.dotFile,
                         options_.pageFile});
        if (!options_.replayFolder.empty()) requireWritableFolder(options_.replayFolder);
    }

    CLI::App app_{"jhorn proves Java programs safe, or finds inputs on which they fail.", "jhorn"};
    Options options_{.request = {.resources = {.cores = solver::availableCores()}}};
    std::vector<std::string> checks_{"assert", "exceptions"};
    std::string propertyFile_;
    std::uint32_t megabytes_ = 3072;
};

} // namespace

std::optional<Options> parseCommandLine(int count, const char* const* words) {
    return CommandLine().parse(count, words);
}

} // namespace jhorn::cli
