def walk(call):
    call("list_lessons", query="?include=all")
