pack: apigateway.aws
title: Amazon API Gateway
rules:
  - name: apigateway-delete-rest-api
    severity: high
    reason: This deletes the API with all its stages, and its URL can never be had again.
    alternative: aws apigateway get-export --rest-api-id ID --stage-name STAGE --export-type oas30 api.json
    match: {program: aws, subcommand: apigateway delete-rest-api}
    examples:
      match: [aws apigateway delete-rest-api --rest-api-id a1]
      pass: [aws apigateway get-export --rest-api-id ID --stage-name STAGE --export-type oas30 api.json]
  - name: apigatewayv2-delete-api
    severity: high
    reason: This deletes the API with all its routes and stages, and its URL can never be had again.
    alternative: aws apigatewayv2 export-api --api-id ID --specification OAS30 --output-type JSON api.json
    match: {program: aws, subcommand: apigatewayv2 delete-api}
    examples:
      match: [aws apigatewayv2 delete-api --api-id a1]
      pass: [aws apigatewayv2 export-api --api-id ID --specification OAS30 --output-type JSON api.json]
  - name: apigateway-delete
    severity: high
    reason: Clients that depend on this part of the REST API start to get errors.
    alternative: aws apigateway get-export --rest-api-id ID --stage-name STAGE --export-type oas30 api.json
    match: {program: aws, subcommand: apigateway delete-*, not: {argument: delete-rest-api}}
    examples:
      match: [aws apigateway delete-resource --rest-api-id a1 --resource-id r1,
              aws apigateway delete-method --rest-api-id a1 --resource-id r1 --http-method GET,
              aws apigateway delete-stage --rest-api-id a1 --stage-name live,
              aws apigateway delete-deployment --rest-api-id a1 --deployment-id d1,
              aws apigateway delete-api-key --api-key k1,
              aws apigateway delete-authorizer --rest-api-id a1 --authorizer-id z1,
              aws apigateway delete-model --rest-api-id a1 --model-name Order,
              aws apigateway delete-domain-name --domain-name api.shop.example,
              aws apigateway delete-usage-plan --usage-plan-id u1]
      pass: [aws apigateway get-method --rest-api-id a1 --resource-id r1 --http-method DELETE]
  - name: apigatewayv2-delete
    severity: high
    reason: Clients that depend on this part of the HTTP or WebSocket API start to get errors.
    alternative: aws apigatewayv2 export-api --api-id ID --specification OAS30 --output-type JSON api.json
    match: {program: aws, subcommand: apigatewayv2 delete-*, not: {argument: delete-api}}
    examples:
      match: [aws apigatewayv2 delete-route --api-id a1 --route-id r1,
              aws apigatewayv2 delete-integration --api-id a1 --integration-id i1,
              aws apigatewayv2 delete-stage --api-id a1 --stage-name live,
              aws apigatewayv2 delete-authorizer --api-id a1 --authorizer-id z1,
              aws apigatewayv2 delete-domain-name --domain-name api.shop.example,
              aws apigatewayv2 delete-route-response --api-id a1 --route-id r1 --route-response-id p1,
              aws apigatewayv2 delete-integration-response --api-id a1 --integration-response-id p1]
      pass: [aws apigatewayv2 get-routes --api-id a1]
