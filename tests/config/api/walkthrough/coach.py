def walk(call):
    call("list_lessons")
