jhorn_layer(frontend USES ir)
