language-label = 语言
language-translated = 本译文由语言模型翻译。如需更正，请参阅 Surefoot 源代码中的 docs/languages.md。
