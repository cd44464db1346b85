string title = "rules";
float level : LEVEL < string label = "Level"; float most = 1; > = 1.0 / 2;
float3 tint = { 0.2, 0.5, 1 }, unused;
float3x3 small;
static const int COUNT = 2;
float2 line[COUNT] = { 0.25, 0, 0, 0.25 };
static float doubled = level * 2;

texture never;
sampler image;
sampler unset : register(s1) = sampler_state { Texture = (never); };
sampler blocky : register(s0) = sampler_state { MagFilter = Point; AddressU = 3; };

float4 Level(float2 uv : TEXCOORD0) : COLOR { return float4(tex2D(blocky, uv).rg * 0.5, doubled / 2, 1); }
float4 Tint() : COLOR { return float4(tint, 1); }
float4 Small(float2 uv : TEXCOORD0) : COLOR { return float4(mul(float3(uv, 1), small), 1); }
float4 OddPower(float2 uv : TEXCOORD0) : COLOR { return float4(pow(uv * 2 - 1, 3) * 0.5 + 0.5, pow(uv.x - 0.5, 0.5), 1); }
float4 Unset(float2 uv : TEXCOORD0) : COLOR { return tex2D(unset, uv) + 0.25; }
float4 Blocky(float2 uv : TEXCOORD0) : COLOR { return tex2D(blocky, uv * 1.5 + 0.001); }
float4 Alpha(float4 diffuse : COLOR0) : COLOR { return float4(diffuse.aaa, 1); }

float4 noise(sampler from, float2 point) { return tex2D(from, point); }

float4 main(float2 uv : TEXCOORD0) : COLOR {
	float4 sample = 0;
	for (int i = 0; i < COUNT; i++) sample += noise(blocky, uv + line[i] + 0.001);
	for (i = 1; i < COUNT; i++) sample /= 2;
	return sample;
}

PixelShader shared_shader = compile ps_2_0 main();

technique TecLevel < string note = "first"; > { pass P0 { PixelShader = compile ps_2_0 Level(); } }
technique TecTint3 { pass P0 { PixelShader = compile ps_3_0 Tint(); } }
technique TecTint { pass P0 { PixelShader = compile ps_2_0 Tint(); } }
technique TecSmall { pass P0 { PixelShader = compile ps_2_0 Small(); } }
technique TecOddPower { pass P0 { PixelShader = compile ps_2_0 OddPower(); } }
technique TecAdd { pass P0 { SrcBlend = One; DestBlend = ONE; PixelShader = compile ps_2_0 Small(); } }
technique TecOnlyStates { pass P0 { BlendOp = RevSubtract; DestBlend = 2; VertexShader = NULL; } }
technique TecUnset { pass P0 { PixelShader = compile ps_2_0 Unset(); } }
technique TecBlocky { pass P0 { PixelShader = compile ps_2_0 Blocky(); } }
technique TecHelper { pass P0 { PixelShader = (shared_shader); } }
technique TecAlpha { pass P0 { PixelShader = compile ps_2_0 Alpha(); } }
