stepper-previous-day = Previous day
stepper-previous-week = Previous week
stepper-previous-month = Previous month
stepper-next-day = Next day
stepper-next-week = Next week
stepper-next-month = Next month
