#include "cli/export/witness.hpp"

#include "cli/build_facts.hpp"
#include "cli/files.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>
#include <rhash.h>

#include <array>
#include <sstream>

namespace jhorn::cli {
namespace {

struct Key {
    const char* id;
    const char* owner;
    const char* type = "string";
};

constexpr std::array keys{
    Key{"witness-type", "graph"},        Key{"sourcecodelang", "graph"},  Key{"producer", "graph"},
    Key{"specification", "graph"},       Key{"programfile", "graph"},     Key{"programhash", "graph"},
    Key{"architecture", "graph"},        Key{"creationtime", "graph"},    Key{"entry", "node", "boolean"},
    Key{"violation", "node", "boolean"}, Key{"originfile", "edge"},       Key{"startline", "edge", "int"},
    Key{"assumption", "edge"},           Key{"assumption.scope", "edge"},
};

void declareKeys(pugi::xml_node root) {
    for (const Key& key : keys) {
        pugi::xml_node node = root.append_child("key");
        node.append_attribute("id") = key.id;
        node.append_attribute("for") = key.owner;
        node.append_attribute("attr.name") = key.id;
        node.append_attribute("attr.type") = key.type;
        if (std::string_view(key.type) == "boolean") node.append_child("default").text() = false;
    }
}

void addData(pugi::xml_node owner, const char* key, std::string_view value) {
    pugi::xml_node data = owner.append_child("data");
    data.append_attribute("key") = key;
    data.text() = value;
}

std::string sha256Of(const std::string& file) {
    std::array<unsigned char, 32> digest{};
    rhash_library_init();
    if (rhash_file(RHASH_SHA256, file.c_str(), digest.data()) != 0) throw usageError("cannot read " + file);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string assumptionOf(const ir::InputValue& value) {
    const std::string text = ir::printInput(value);
    if (value.type == ir::Type::Ref) return fmt::format("x.equals({})", text);
    return ir::isFloating(value.type) ? fmt::format("Double.parseDouble(\"{}\")", text) : "x = " + text;
}

std::string specificationOf(const frontend::Compilation& compilation, const ir::Failure& failure) {
    std::string formula = "assert";
    if (failure.kind == ir::FailureKind::Exception) formula = fmt::format("! uncaught({})", failure.exceptionClass);
    if (failure.kind == ir::FailureKind::Overflow) formula = "! overflow";
    const std::string entry = compilation.usesHarness ? "client" : compilation.entryClass + ".main";
    return fmt::format("CHECK( init({}()), LTL(G {}) )", entry, formula);
}

/// A path from the entry node, grown an edge at a time.
class Chain {
public:
    Chain(pugi::xml_node graph, const ir::Program& program) : graph_(graph), program_(program) {
        addData(addNode(), "entry", "true");
    }

    pugi::xml_node extend(ir::Position position) {
        pugi::xml_node edge = graph_.append_child("edge");
        edge.append_attribute("source") = last_.attribute("id").value();
        edge.append_attribute("target") = addNode().attribute("id").value();
        if (position.line == 0) return edge;
        addData(edge, "originfile", program_.files[position.file].path);
        addData(edge, "startline", std::to_string(position.line));
        return edge;
    }

    [[nodiscard]] pugi::xml_node last() const { return last_; }

private:
    pugi::xml_node addNode() {
        last_ = graph_.append_child("node");
        last_.append_attribute("id") = fmt::format("n{}", nodes_++).c_str();
        return last_;
    }

    pugi::xml_node graph_;
    const ir::Program& program_;
    pugi::xml_node last_;
    std::size_t nodes_ = 0;
};

/// The file with the entry's class, else the one that fails.
const std::string& programFileOf(const frontend::Compilation& compilation, const ir::Failure& failure) {
    const std::string& entry = compilation.entryClass;
    const std::string name = entry.substr(entry.rfind('.') + 1);
    for (const ir::SourceFile& file : compilation.program.files)
        if (file.origin == ir::Origin::User && std::filesystem::path(file.path).stem() == name) return file.path;
    return compilation.program.files[failure.position.file].path;
}

} // namespace

std::string violationWitness(const frontend::Compilation& compilation, const ir::Run& run, std::string specification) {
    const ir::Program& program = compilation.program;
    const std::string& programFile = programFileOf(compilation, *run.failure);
    if (specification.empty()) specification = specificationOf(compilation, *run.failure);
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());

    pugi::xml_document document;
    pugi::xml_node root = document.append_child("graphml");
    root.append_attribute("xmlns") = "http://graphml.graphdrawing.org/xmlns";
    declareKeys(root);
    pugi::xml_node graph = root.append_child("graph");
    graph.append_attribute("edgedefault") = "directed";
    addData(graph, "witness-type", "violation_witness");
    addData(graph, "sourcecodelang", "Java");
    addData(graph, "producer", fmt::format("jhorn {}", version));
    addData(graph, "specification", specification);
    addData(graph, "programfile", programFile);
    addData(graph, "programhash", sha256Of(programFile));
    addData(graph, "architecture", "64bit");
    addData(graph, "creationtime", fmt::format("{:%FT%TZ}", now));

    Chain chain(graph, program);
    for (const ir::DrawnInput& input : run.inputs) {
        if (!input.fromVerifier) continue;
        const pugi::xml_node edge = chain.extend(input.position);
        const std::filesystem::path file = program.files[input.position.file].path;
        addData(edge, "assumption", assumptionOf(input.value));
        // Validators look for the file's base name in the scope.
        addData(edge, "assumption.scope", fmt::format("java::{}::{}", file.stem().string(), input.function));
    }
    chain.extend(run.failure->position);
    addData(chain.last(), "violation", "true");

    std::ostringstream text;
    document.save(text, "  ");
    return std::move(text).str();
}

} // namespace jhorn::cli
