jhorn_layer(ir)
