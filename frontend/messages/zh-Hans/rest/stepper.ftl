stepper-previous-day = 前一天
stepper-previous-week = 上一周
stepper-previous-month = 上个月
stepper-next-day = 后一天
stepper-next-week = 下一周
stepper-next-month = 下个月
