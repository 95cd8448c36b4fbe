def all_lessons():
    raise NotImplementedError
