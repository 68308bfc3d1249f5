gnome.compile_schemas(build_by_default: true)
