jhorn_layer(cli USES frontend solver EXCLUDE /main\\.cpp$)
