kind: prowler
