jhorn_layer(horn USES ir)
