resources = []
foreach name : ['canvas', 'deck', 'manual', 'pack', 'pond', 'table', 'window']
  resources += gnome.compile_resources(name + '-resources', name + '.gresource.xml',
    source_dir: ['.', '../data', '..'], c_name: 'lw_' + name)
endforeach
