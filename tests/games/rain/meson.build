rules_sources += files('rain.c', 'rules/save.c')
view_sources += files('view/view.c')
