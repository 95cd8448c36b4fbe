stepper-previous-day = Día anterior
stepper-previous-week = Semana anterior
stepper-previous-month = Mes anterior
stepper-next-day = Día siguiente
stepper-next-week = Semana siguiente
stepper-next-month = Mes siguiente
