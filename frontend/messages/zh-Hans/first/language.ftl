language-label = 语言
language-translated = 本译文由语言模型翻译。如需更正，请参阅Surefoot源代码中的docs/languages.md。
