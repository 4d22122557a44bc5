jhorn_layer(heapmodel USES ir)
