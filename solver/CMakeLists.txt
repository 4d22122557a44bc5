jhorn_layer(solver USES ir heapmodel horn)
