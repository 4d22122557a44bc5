# Writes OUTPUT, the table behind embedded_models.hpp, from the files under ROOT that are named in the file LIST.

file(READ ${LIST} models)
list(SORT models)
list(LENGTH models count)
set(rows "")
foreach(model IN LISTS models)
    file(READ ${model} text)
    file(RELATIVE_PATH path ${ROOT} ${model})
    string(APPEND rows "{\"${path}\"sv, R\"embedded(${text})embedded\"sv},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"frontend/syntax/embedded_models.hpp\"
#include <array>
using namespace std::string_view_literals;
std::span<const jhorn::frontend::EmbeddedModel> jhorn::frontend::embeddedModels() {
static constexpr std::array<EmbeddedModel, ${count}> table{{
${rows}}};
return table;
}
")
