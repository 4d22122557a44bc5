find_package(Z3 REQUIRED CONFIG)

jhorn_layer(solver USES ir heapmodel horn)
target_link_libraries(jhorn_solver PRIVATE z3::libz3 spdlog::spdlog)
