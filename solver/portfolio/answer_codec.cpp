#include "solver/portfolio/answer_codec.hpp"

#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<jhorn::ir::InputValue> {
    using Parts = std::tuple<jhorn::ir::Type, jhorn::ir::Bits, std::vector<std::uint16_t>>;

    // NOLINTBEGIN(readability-identifier-naming): the library looks for these names.
    static void to_json(json& out, const jhorn::ir::InputValue& value) {
        out = Parts{value.type, value.bits, {value.text.begin(), value.text.end()}};
    }

    static void from_json(const json& in, jhorn::ir::InputValue& value) {
        const auto [type, bits, units] = in.get<Parts>();
        value = {type, bits, {units.begin(), units.end()}};
    }
    // NOLINTEND(readability-identifier-naming)
};

namespace jhorn::solver {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Invariant, subject, formula)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, verdict, engine, inputs, reason, finerHeapMayHelp, provingIsHopeless,
                                   searchingIsHopeless, invariants, certificate, statistics)

std::string encode(const Answer& answer) {
    std::string bytes;
    nlohmann::json::to_cbor(nlohmann::json(answer), bytes);
    return bytes;
}

Answer decodeAnswer(const std::string& bytes) {
    return nlohmann::json::from_cbor(bytes).get<Answer>();
}

} // namespace jhorn::solver
