R"a b(text)a b"
