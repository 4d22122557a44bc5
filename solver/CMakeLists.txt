find_package(Z3 REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED)

jhorn_layer(solver USES ir heapmodel horn)
target_link_libraries(jhorn_solver PRIVATE z3::libz3 spdlog::spdlog nlohmann_json::nlohmann_json)
