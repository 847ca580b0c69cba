catalogues = import('i18n').gettext(meson.project_name(), languages: ['ja'])[0]
