stepper-previous-day = Предыдущий день
stepper-previous-week = Предыдущая неделя
stepper-previous-month = Предыдущий месяц
stepper-next-day = Следующий день
stepper-next-week = Следующая неделя
stepper-next-month = Следующий месяц
