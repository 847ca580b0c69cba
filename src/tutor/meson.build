front_sources += files(
)
